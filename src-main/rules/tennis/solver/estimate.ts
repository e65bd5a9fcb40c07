import type { TennisSetup } from '#shared/tennis/types'
import { blendOf, valueOf } from './kits'
import type { LongRun } from './long-run'
import type { Model } from './model'
import { scoreGraph, type ScoreNode } from './scores'

// These are fitted to full solutions: `npm run measure -- tennis-estimate` shows how well.
/** The share of an edge that is still to come after each point: usually, and from a hoard. */
const SOON = 0.65
const LATE = 0.92
/** Power above `IN_HAND` is a hoard, and a hoard of `HALF_LATE` pays half soon and half late. */
const IN_HAND = 2
const HALF_LATE = 8
/** How far one point's rolls move the edge, either way. It makes every lead a little less safe. */
const DRIFT = 0.22

const TOLERANCE = 1e-11
/** Even two players who can hardly break serve settle an advantage set in fewer. */
const MOST_SWEEPS = 20_000

interface Stakes {
  /** Side 0's chance if everyone has ordinary kits. */
  chance: number
  /** What one more point adds to that, if it comes in the next few or over the next many. */
  soon: number
  late: number
}

/** Advanced sets and doubles: the long run says what kits are worth, the score what points are. */
export function estimate(setup: TennisSetup, longRun: LongRun): Model {
  const { court, shares, edge, wins, leaves } = longRun

  function revalue({ server, receiver, next, value }: ScoreNode<Stakes>): number {
    const [won, lost] = [next[0]!.value, next[1]!.value]
    const share = shares.get(court.serveRow(server, receiver))!
    const mean = (ifWon: number, ifLost: number) => ifLost + share * (ifWon - ifLost)
    const stake = won.chance - lost.chance
    const { chance, late } = value
    value.chance = mean(afterDrift(won), afterDrift(lost))
    value.soon = (1 - SOON) * stake + SOON * mean(won.soon, lost.soon)
    value.late = (1 - LATE) * stake + LATE * mean(won.late, lost.late)
    return Math.abs(value.chance - chance) + Math.abs(value.late - late)
  }

  const nodeAt = scoreGraph<Stakes>(setup, {
    start: (winner) => ({ chance: winner === null ? 0.5 : 1 - winner, soon: 0, late: 0 }),
    settle(nodes) {
      for (let sweep = 0, change = 1; change > TOLERANCE && sweep < MOST_SWEEPS; sweep++) {
        change = nodes.reduce((most, node) => Math.max(most, revalue(node)), 0)
      }
    },
  })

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

const afterDrift = (stakes: Stakes) => (withEdge(stakes, DRIFT) + withEdge(stakes, -DRIFT)) / 2

/** An edge moves the log of the odds, so that no hoard can carry a chance past 0 or 1. */
function withEdge({ chance, soon, late }: Stakes, edge: number, lateness = 0): number {
  const doubt = chance * (1 - chance)
  if (doubt < TOLERANCE) return chance
  const slope = (soon + lateness * (late - soon)) / doubt
  return chance / (chance + (1 - chance) * Math.exp(-slope * edge))
}
