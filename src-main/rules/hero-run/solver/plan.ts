import type { Position } from '#shared/hero-run/coach'
import type { PlayStep } from '#shared/hero-run/types'
import { bucketValue } from '../scoring'

/**
 * A filled cell: one die, or two by way of the bucket. Longer chains are never needed, since no
 * chain shows more than its two highest dice would as a pair.
 */
export interface Fill {
  readonly on: number
  readonly dice: readonly [number] | readonly [number, number]
}

export type Plan = readonly Fill[]

/**
 * A round's score is `2 * pips - blocked`, and its damage is the targets less `blocked`. So the
 * least damage and then the most score is the most blocked and then the most pips.
 */
export interface Tally {
  readonly blocked: number
  readonly pips: number
}

export function tallyOf({ dice, rectangles }: Position, plan: Plan): Tally {
  const sums = rectangles.map(() => 0)
  for (const fill of plan) {
    const [first, second = first] = fill.dice
    sums[fill.on]! += bucketValue(dice[first]!.value, dice[second]!.value)
  }
  return {
    blocked: sums.reduce((total, sum, on) => total + Math.min(sum, rectangles[on]!.target), 0),
    pips: sums.reduce((total, sum) => total + sum, 0),
  }
}

export function stepsOf({ dice }: Position, plan: Plan): PlayStep[] {
  let next = dice.length
  return plan
    .toSorted((a, b) => a.on - b.on || a.dice.length - b.dice.length)
    .flatMap(({ on, dice }): PlayStep[] =>
      dice.length === 1 ? [{ place: dice[0], on }] : [{ bucket: dice }, { place: next++, on }],
    )
}
