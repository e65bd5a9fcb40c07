import type { TennisSetup } from '#shared/tennis/types'
import { blendOf, valueOf } from './kits'
import type { LongRun } from './long-run'
import type { Model } from './model'
import { scoreGraph, type ScoreNode } from './scores'

export const FIT = { soon: 0.6, late: 0.92, hoard: 12, scale: 1, free: 2 }
const TOLERANCE = 1e-12

interface Stakes {
  /** Side 0's chance if everyone has ordinary kits. */
  chance: number
  /** What one more point adds to that, if it comes in the next few or over the next many. */
  soon: number
  late: number
}

/** Advanced sets and doubles: the long run says what kits are worth, the score what points are. */
export function estimate(setup: TennisSetup, longRun: LongRun): Model {
  const { court, edge, wins, leaves } = longRun

  function revalue({ server, receiver, next, value }: ScoreNode<Stakes>): number {
    const [won, lost] = [next[0]!.value, next[1]!.value]
    const share = longRun.share(server, receiver)
    const mean = (key: keyof Stakes) => share * won[key] + (1 - share) * lost[key]
    const stake = won.chance - lost.chance
    const before = { ...value }
    value.chance = mean('chance')
    value.soon = (1 - FIT.soon) * stake + FIT.soon * mean('soon')
    value.late = (1 - FIT.late) * stake + FIT.late * mean('late')
    return Math.abs(value.chance - before.chance) + Math.abs(value.late - before.late)
  }

  const nodeAt = scoreGraph<Stakes>(setup, {
    start: (winner) => ({ chance: winner === null ? 0.5 : 1 - winner, soon: 0, late: 0 }),
    settle(nodes) {
      while (nodes.reduce((change, node) => Math.max(change, revalue(node)), 0) > TOLERANCE);
    },
  })

  return {
    isExact: () => false,
    outlooks(match) {
      const hoard = Math.max(FIT.free, ...match.power) - FIT.free
      const slowness = hoard / (hoard + FIT.hoard)
      const after = nodeAt(match.score).next.map(({ value }) => chanceByEdge(value, slowness))
      return (power, damage) => {
        const blend = blendOf(court.kits, power, damage)
        return {
          pointTo: (side) => after[side]!(valueOf(blend, edge)),
          ballTo(seat, pace) {
            const row = court.returnRow(seat, pace)
            const won = valueOf(blend, wins, row)
            const lost = 1 - won
            return (
              won * after[0]!(valueOf(blend, leaves[0], row) / won) +
              lost * after[1]!(valueOf(blend, leaves[1], row) / lost)
            )
          },
        }
      }
    },
  }
}

/** An edge moves the log of the odds, so that no hoard can carry a chance past 0 or 1. */
function chanceByEdge({ chance, soon, late }: Stakes, slowness: number) {
  const doubt = chance * (1 - chance)
  if (doubt < TOLERANCE) return () => chance
  const slope = (FIT.scale * (soon + slowness * (late - soon))) / doubt
  return (edge: number) => chance / (chance + (1 - chance) * Math.exp(-slope * edge))
}
