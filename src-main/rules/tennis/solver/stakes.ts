import type { Seat, TennisSetup } from '#shared/tennis/types'
import { scoreGraph, type ScoreNode } from './scores'

// These are fitted to full solutions: `npm run measure -- tennis-estimate` shows how well.
/** The share of an edge that is still to come after each point: usually, and from a hoard. */
const SOON = 0.65
const LATE = 0.92
/** How far one point's rolls move the edge, either way. It makes every lead a little less safe. */
const DRIFT = 0.22

const TOLERANCE = 1e-11
/** Even two players who can hardly break serve settle an advantage set in fewer. */
const MOST_SWEEPS = 20_000

export interface Stakes {
  /** Side 0's chance if everyone has ordinary kits. */
  chance: number
  /** What one more point adds to that, if it comes in the next few or over the next many. */
  soon: number
  late: number
}

/** What is at stake at each score, given side 0's share of the points with each server and receiver. */
export function stakesGraph(setup: TennisSetup, shareOf: (server: Seat, receiver: Seat) => number) {
  function revalue({ server, receiver, next, value }: ScoreNode<Stakes>): number {
    const [won, lost] = [next[0]!.value, next[1]!.value]
    const share = shareOf(server, receiver)
    const mean = (ifWon: number, ifLost: number) => ifLost + share * (ifWon - ifLost)
    const stake = won.chance - lost.chance
    const { chance, late } = value
    value.chance = mean(afterDrift(won), afterDrift(lost))
    value.soon = (1 - SOON) * stake + SOON * mean(won.soon, lost.soon)
    value.late = (1 - LATE) * stake + LATE * mean(won.late, lost.late)
    return Math.abs(value.chance - chance) + Math.abs(value.late - late)
  }

  return scoreGraph<Stakes>(setup, {
    start: (winner) => ({ chance: winner === null ? 0.5 : 1 - winner, soon: 0, late: 0 }),
    settle(nodes) {
      for (let sweep = 0, change = 1; change > TOLERANCE && sweep < MOST_SWEEPS; sweep++) {
        change = nodes.reduce((most, node) => Math.max(most, revalue(node)), 0)
      }
    },
  })
}

const afterDrift = (stakes: Stakes) => (withEdge(stakes, DRIFT) + withEdge(stakes, -DRIFT)) / 2

/** An edge moves the log of the odds, so that no hoard can carry a chance past 0 or 1. */
export function withEdge({ chance, soon, late }: Stakes, edge: number, lateness = 0): number {
  const doubt = chance * (1 - chance)
  if (doubt < TOLERANCE) return chance
  const slope = (soon + lateness * (late - soon)) / doubt
  return chance / (chance + (1 - chance) * Math.exp(-slope * edge))
}
