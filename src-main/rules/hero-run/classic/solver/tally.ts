import type { Position } from '#shared/hero-run/coach'
import { USUAL_SCORING, bucketValue, sumOf } from '../../scoring'
import type { Plan } from '../../solver/plan'

/**
 * For any amount blocked, Classic's score rises with the pips placed. So the least damage and then
 * the most score is the most blocked and then the most pips, which is what the proof works in.
 */
export interface Goal {
  readonly blocked: number
  readonly pips: number
}

export interface Tally extends Goal {
  readonly score: number
}

export function tallyOf({ dice, rectangles }: Position, plan: Plan): Tally {
  const blocks = rectangles.map(({ target }) => ({ target, sum: 0 }))
  for (const fill of plan) {
    const [first, second = first] = fill.dice
    blocks[fill.on]!.sum += bucketValue(dice[first]!.value, dice[second]!.value)
  }
  return {
    blocked: sumOf(blocks, ({ sum, target }) => target - USUAL_SCORING.damage(sum, target)),
    pips: sumOf(blocks, ({ sum }) => sum),
    score: sumOf(blocks, ({ sum, target }) => USUAL_SCORING.score(sum, target)),
  }
}
