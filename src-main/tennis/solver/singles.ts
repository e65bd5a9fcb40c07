import type { TennisSetup } from '#shared/tennis/types'
import { openingScore } from '../score'
import { layCourt } from './court'
import { blendOf, numberKits, valueOf } from './kits'
import type { Model, Progress } from './model'
import { scoreGraph, type ScoreNode } from './scores'
import { follow, improve, sweepAll, type Point } from './sweep'

/** Every amount that play from `EXACT_POWER` is likely to reach, then wider steps for hoards. */
export const SINGLES_MARKS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24, 31, 40]
/** The most power that a player may hold for the answer to be promised within 0.001. */
export const EXACT_POWER = 4
const TOLERANCE = 1e-5
const FOLLOWS = 3
/** Fifteen scores, if deuce is wound back to 30-all. Only progress is measured by this. */
const SCORES_IN_A_GAME = 15

interface Solved {
  /** Side 0's chance before the serve, by kits. */
  readonly chances: Float64Array
  readonly table: Float64Array
}

/**
 * Advanced singles, with a table for every score. A `game` takes a moment. Longer formats work too,
 * but are too slow to wait for: they serve to measure the estimate.
 */
export function solveSingles(
  setup: TennisSetup,
  onProgress?: Progress,
  marks = SINGLES_MARKS,
): Model {
  const kits = numberKits(2, marks)
  const court = layCourt(setup, kits)
  let settled = 0

  function open({ next, value }: ScoreNode<Solved>): Point {
    const ends = [next[0]!.value.chances, next[1]!.value.chances] as const
    // An even point is a far better first guess than zero, and saves several sweeps.
    const guess = ends[0].map((won, kit) => (won + ends[1][kit]!) / 2)
    for (let row = 0; row < court.size; row += kits.count) value.table.set(guess, row)
    return { kits, table: value.table, plan: new Uint8Array(court.size), ends }
  }

  function serve({ server, receiver, value }: ScoreNode<Solved>, point: Point, how = improve) {
    const change = sweepAll(point, [court.receptions[receiver]!, court.serves[server]!], how)
    const row = court.serveRow(server, receiver)
    value.chances.set(point.table.subarray(row, row + kits.count))
    return change
  }

  function settle(nodes: readonly ScoreNode<Solved>[]) {
    const points = nodes.map(open)
    const looped = nodes.length > 1
    const round = (how: typeof improve) =>
      points.reduce((change, point, i) => {
        const rally = sweepAll(point, court.rallies, how)
        return Math.max(change, rally, looped ? serve(nodes[i]!, point, how) : 0)
      }, 0)
    while (round(improve) > TOLERANCE) for (let i = 0; i < FOLLOWS; i++) round(follow)
    if (!looped) serve(nodes[0]!, points[0]!)
  }

  let report = onProgress
  const nodeAt = scoreGraph<Solved>(setup, {
    start: (winner) => ({
      chances: new Float64Array(kits.count).fill(winner === null ? 0.5 : 1 - winner),
      table: new Float64Array(winner === null ? court.size : 0),
    }),
    settle(nodes) {
      settle(nodes)
      settled += nodes.length
      report?.(Math.min(1, settled / SCORES_IN_A_GAME))
    },
  })
  nodeAt(openingScore(0))
  // The model outlives the call that asked for it.
  report = undefined

  return {
    isExact: ({ power }) => power.every((held) => held <= EXACT_POWER),
    outlooks({ score }) {
      const { next, value } = nodeAt(score)
      return (power, damage) => {
        const blend = blendOf(kits, power, damage)
        return {
          pointTo: (side) => valueOf(blend, next[side]!.value.chances),
          ballTo: (seat, pace) => valueOf(blend, value.table, court.returnRow(seat, pace)),
        }
      }
    },
  }
}
