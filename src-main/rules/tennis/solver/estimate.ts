import type { TennisSetup } from '#shared/tennis/types'
import { blendOf, valueOf } from './kits'
import type { LongRun } from './long-run'
import type { Model } from './model'
import { stakesGraph, withEdge, type Stakes } from './stakes'

/** Power above `IN_HAND` is a hoard, and a hoard of `HALF_LATE` pays half soon and half late. */
const IN_HAND = 2
const HALF_LATE = 8

/** Sets and doubles with kits: the long run says what kits are worth, the score what points are. */
export function estimate(setup: TennisSetup, longRun: LongRun): Model {
  const { court, shares, edge, wins, leaves } = longRun

  const nodeAt = stakesGraph(setup, (server, receiver) =>
    shares.get(court.serveRow(server, receiver))!,
  )

  return {
    kits: court.kits,
    outlooks(match) {
      const hoard = Math.max(IN_HAND, ...match.power) - IN_HAND
      const lateness = hoard / (hoard + HALF_LATE)
      const [ifWon, ifLost] = nodeAt(match.score).next.map(({ value }) => value) as [Stakes, Stakes]
      return (power, damage) => {
        const blend = blendOf(court.kits, power, damage)
        return {
          pointTo: (side) => withEdge(side === 0 ? ifWon : ifLost, valueOf(blend, edge), lateness),
          ballTo(seat, pace) {
            const row = court.returnRow(seat, pace)
            const won = valueOf(blend, wins, row)
            const lost = 1 - won
            return (
              won * withEdge(ifWon, valueOf(blend, leaves[0], row) / won, lateness) +
              lost * withEdge(ifLost, valueOf(blend, leaves[1], row) / lost, lateness)
            )
          },
        }
      }
    },
  }
}
