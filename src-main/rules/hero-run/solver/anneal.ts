import type { Fill, Plan } from './plan'

export const NONE = -1

/** Each cell has two slots, which stand for the bucket when both are full. The rest are the tray. */
export type Slots = Int32Array

export interface Judge {
  /** Told of each change as it is made, for a judge that keeps running totals. */
  moved?(slots: Slots, slot: number, before: number): void
  /** Minus infinity for a layout that the rules forbid. */
  worth(slots: Slots, variant: number): number
}

export interface Annealing {
  /** By cell, its rectangle. */
  readonly owners: Int32Array
  readonly dice: number
  /** How many forms the position has, such as one for each use of a power. */
  readonly variants: number
  readonly steps: number
  /** How much worse a change may be and still be taken, at the start. It falls to nothing. */
  readonly heat: number
}

export const ownersOf = (rectangles: readonly { readonly size: number }[]): Int32Array =>
  Int32Array.from(rectangles.flatMap(({ size }, on) => Array<number>(size).fill(on)))

/** Improves a plan by swapping dice about, and gives the best that it met. It starts in variant 0. */
export function anneal(
  { owners, dice, variants, steps, heat }: Annealing,
  start: Plan,
  judge: Judge,
) {
  if (dice === 0 || owners.length === 0) return { plan: start, variant: 0 }
  const tray = 2 * owners.length
  const slots = new Int32Array(tray + dice).fill(NONE)
  const slotOf = new Int32Array(dice)

  function put(die: number, slot: number) {
    const before = slots[slot]!
    slots[slot] = die
    if (die !== NONE) slotOf[die] = slot
    judge.moved?.(slots, slot, before)
  }

  function swap(from: number, to: number) {
    const die = slots[from]!
    put(slots[to]!, from)
    put(die, to)
  }

  for (let die = 0; die < dice; die++) put(die, tray + die)
  for (const fill of start) {
    const cell = owners.findIndex((on, cell) => on === fill.on && slots[2 * cell] === NONE)
    fill.dice.forEach((die, side) => swap(slotOf[die]!, 2 * cell + side))
  }

  // The search's own fixed sequence: the same position always gets the same plan.
  let noise = 0x2545f491
  function below(limit: number) {
    noise = (Math.imul(noise, 1664525) + 1013904223) | 0
    return ((noise >>> 16) * limit) >>> 16
  }

  let variant = 0
  let worth = judge.worth(slots, variant)
  let bestWorth = worth
  let bestVariant = variant
  const best = slots.slice()
  for (let left = steps; left > 0; left--) {
    const tried = variants > 1 && below(6) === 0 ? below(variants) : variant
    const from = slotOf[below(dice)]!
    const to = tried !== variant && below(2) === 0 ? from : below(slots.length)
    // Moving both slots lets a pair arrive, leave or change cells in one step.
    const both = below(3) === 0
    const fromToo = !both ? NONE : from < tray ? from ^ 1 : slotOf[below(dice)]!
    const toToo = !both ? NONE : to < tray ? to ^ 1 : tray + below(dice)
    swap(from, to)
    if (both) swap(fromToo, toToo)
    const next = judge.worth(slots, tried)
    const luck = below(1024) / 1024
    if (next >= worth - (heat * luck * luck * left) / steps) {
      worth = next
      variant = tried
      if (worth <= bestWorth) continue
      bestWorth = worth
      bestVariant = variant
      best.set(slots)
    } else {
      if (both) swap(fromToo, toToo)
      swap(from, to)
    }
  }

  const plan = [...owners].flatMap((on, cell): Fill[] => {
    const [a, b] = [...best.subarray(2 * cell, 2 * cell + 2)].filter((die) => die !== NONE)
    if (a === undefined) return []
    return [{ on, dice: b === undefined ? [a] : [Math.min(a, b), Math.max(a, b)] }]
  })
  return { plan, variant: bestVariant }
}
