import type { Position } from '#shared/hero-run/coach'
import type { PlayStep } from '#shared/hero-run/types'
import type { Turn } from '../turn'

/**
 * A filled cell: one die, or two by way of the bucket. In Classic longer chains are never needed,
 * since no chain shows more than its two highest dice would as a pair.
 */
export interface Fill {
  readonly on: number
  readonly dice: readonly [number] | readonly [number, number]
}

export type Plan = readonly Fill[]

/** A round as it was dealt, when each die's id is its place in the list. */
export const positionOf = ({ dealt }: Turn): Position => ({
  dice: dealt.tray,
  rectangles: dealt.rectangles,
})

/** `nextId` is the id that the first die from the bucket will have. So many throws give `twins`. */
export function stepsOf(plan: Plan, nextId: number, twins = 0): PlayStep[] {
  return plan
    .toSorted((a, b) => a.on - b.on || a.dice.length - b.dice.length)
    .flatMap(({ on, dice }): PlayStep[] => {
      if (dice.length === 1) return [{ place: dice[0], on }]
      const place = nextId
      nextId += twins-- > 0 ? 2 : 1
      return [{ bucket: dice }, { place, on }]
    })
}
