import type { OnProgress } from '#shared/progress'
import type { TennisSetup } from '#shared/tennis/types'
import { openingScore } from '../score'
import { layCourt } from './court'
import { blendOf, numberKits, valueOf } from './kits'
import type { Model } from './model'
import { scoreGraph, type ScoreNode } from './scores'
import { follow, improve, startPoint, type Point, type Sweep } from './sweep'

const TOLERANCE = 5e-5
/** Cheap sweeps between one search for better strokes and the next. */
const FOLLOWS = 4
/** With deuce wound back to 30-all. Only the progress bar depends on this. */
const SCORES_IN_A_GAME = 15

interface Solved {
  /** Side 0's chance before the serve, by kits. */
  readonly chances: Float64Array
  point?: Point
}
type Node = ScoreNode<Solved>

/**
 * Rules with kits, by a table for every score. A singles `game` takes a moment. Anything
 * larger is too slow for a player to wait for, and serves only to measure the estimate.
 */
export function solveEveryScore(
  setup: TennisSetup,
  marks: readonly number[],
  onProgress?: OnProgress,
  from = openingScore(0),
): Model {
  const kits = numberKits(setup, marks)
  const court = layCourt(setup, kits)
  const rally = <Answer>({ value }: Node, how: Sweep<Answer>) => how(value.point!, court.rallies)

  function serve<Answer>({ server, receiver, value }: Node, how: Sweep<Answer>) {
    const row = court.serveRow(server, receiver)
    const serves = court.serves.filter(({ rows }) => rows[0] === row)
    const change = how(value.point!, [court.receptions[receiver]!, ...serves])
    value.chances.set(value.point!.table.subarray(row, row + kits.count))
    return change
  }

  function settleAlone(node: Node) {
    do {
      for (let i = 0; i < FOLLOWS; i++) rally(node, follow)
    } while (rally(node, improve) > TOLERANCE)
    serve(node, improve)
  }

  function settleLoop(nodes: readonly Node[]) {
    const round = <Answer>(how: Sweep<Answer>) =>
      nodes.flatMap((node) => [rally(node, how), serve(node, how)])
    // Errors go round a loop and build up, so it needs more sweeps and a finer tolerance.
    while (Math.max(...round(improve)) > TOLERANCE / 20) {
      for (let i = 0; i < 2 * FOLLOWS; i++) round(follow)
    }
  }

  let settled = 0
  const nodeAt = scoreGraph<Solved>(setup, {
    start: (winner) => ({
      chances: new Float64Array(kits.count).fill(winner === null ? 0.5 : 1 - winner),
    }),
    settle(nodes) {
      for (const { next, value } of nodes) {
        // The best strokes change little from score to score, so each starts from a neighbour's.
        const ends = [next[0]!.value.chances, next[1]!.value.chances] as const
        const neighbour = next[0]!.value.point ?? next[1]!.value.point
        value.point = startPoint(court, ends, neighbour?.plan.slice())
      }
      if (nodes.length > 1) settleLoop(nodes)
      else settleAlone(nodes[0]!)
      settled += nodes.length
      onProgress?.(Math.min(1, settled / SCORES_IN_A_GAME))
    },
  })
  nodeAt(from)
  // The model outlives this call, and settles more scores if it is asked about an earlier one.
  onProgress = undefined

  return {
    kits,
    outlooks({ score }) {
      const { next, value } = nodeAt(score)
      return (power, damage) => {
        const blend = blendOf(kits, power, damage)
        return {
          pointTo: (side) => valueOf(blend, next[side]!.value.chances),
          ballTo: (seat, pace) => valueOf(blend, value.point!.table, court.returnRow(seat, pace)),
        }
      }
    },
  }
}
