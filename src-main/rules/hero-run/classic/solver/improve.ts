import type { Position } from '#shared/hero-run/coach'
import { DIE_COLOURS } from '#shared/hero-run/types'
import { SIDES, USUAL_SCORING, bucketValue } from '../../scoring'
import { anneal } from '../../solver/anneal'
import type { Fill, Plan } from '../../solver/plan'
import { BLACK } from './stock'
import type { Tally } from './tally'

export interface Aim {
  readonly steps: number
  /** How much worse a change may be and still be taken, at the start. It falls to nothing. */
  readonly heat: number
  readonly worth: (tally: Tally) => number
  /** What one colour's unplaced dice are worth, given how many show each value. */
  readonly keptWorth?: (colour: number, counts: Int32Array) => number
}

const NONE = -1

/**
 * Improves a plan by swapping dice about, and gives the best that it met. Each cell has two slots,
 * which stand for the bucket when both are full; the slots after the cells' are the tray.
 */
export function improve({ dice, rectangles }: Position, start: Plan, aim: Aim): Plan {
  const owners = Int32Array.from(rectangles.flatMap(({ size }, on) => Array<number>(size).fill(on)))
  if (dice.length === 0 || owners.length === 0) return start
  const values = Int32Array.from(dice, ({ value }) => value)
  const colours = Int32Array.from(dice, ({ colour }) => DIE_COLOURS.indexOf(colour))
  const wanted = Int32Array.from(owners, (on) => DIE_COLOURS.indexOf(rectangles[on]!.colour))
  const targets = Int32Array.from(rectangles, ({ target }) => target)
  const tray = 2 * owners.length

  const slots = new Int32Array(tray + dice.length).fill(NONE)
  const slotOf = Int32Array.from(dice, (_, die) => tray + die)
  const shown = new Int32Array(owners.length)
  const sums = new Int32Array(rectangles.length)
  const kept = DIE_COLOURS.map(() => new Int32Array(SIDES + 1))
  const keptWorths = new Float64Array(DIE_COLOURS.length)
  const tally = { blocked: 0, pips: 0, score: 0 }
  const { score, damage } = USUAL_SCORING

  function recount(cell: number) {
    const a = slots[2 * cell]!
    const b = slots[2 * cell + 1]!
    const lone = Math.max(a, b)
    let value = 0
    if (a !== NONE && b !== NONE) value = bucketValue(values[a]!, values[b]!)
    else if (lone !== NONE && (colours[lone] === wanted[cell] || colours[lone] === BLACK)) {
      value = values[lone]!
    }
    const on = owners[cell]!
    const target = targets[on]!
    const before = sums[on]!
    const after = before + value - shown[cell]!
    tally.blocked += damage(before, target) - damage(after, target)
    tally.score += score(after, target) - score(before, target)
    tally.pips += after - before
    sums[on] = after
    shown[cell] = value
  }

  function keep(die: number, change: number) {
    if (die === NONE || !aim.keptWorth) return
    const colour = colours[die]!
    kept[colour]![values[die]!]! += change
    keptWorths[colour] = aim.keptWorth(colour, kept[colour]!)
  }

  function put(die: number, slot: number) {
    if (slot >= tray) {
      keep(slots[slot]!, -1)
      keep(die, 1)
    }
    slots[slot] = die
    if (die !== NONE) slotOf[die] = slot
    if (slot < tray) recount(slot >> 1)
  }

  function swap(from: number, to: number) {
    const die = slots[from]!
    put(slots[to]!, from)
    put(die, to)
  }

  function worthNow() {
    let worth = aim.worth(tally)
    for (let colour = 0; colour <= BLACK; colour++) worth += keptWorths[colour]!
    return worth
  }

  dice.forEach((_, die) => put(die, tray + die))
  for (const fill of start) {
    const cell = owners.findIndex((on, cell) => on === fill.on && slots[2 * cell] === NONE)
    fill.dice.forEach((die, side) => swap(slotOf[die]!, 2 * cell + side))
  }

  let [from, to, fromToo, toToo] = [NONE, NONE, NONE, NONE]
  let both = false
  const { steps, heat } = aim
  const best = anneal(
    {
      worth: worthNow,
      change(below) {
        from = slotOf[below(dice.length)]!
        to = below(slots.length)
        // Moving both slots lets a pair arrive, leave or change cells in one step.
        both = below(3) === 0
        fromToo = !both ? NONE : from < tray ? from ^ 1 : slotOf[below(dice.length)]!
        toToo = !both ? NONE : to < tray ? to ^ 1 : tray + below(dice.length)
        swap(from, to)
        if (both) swap(fromToo, toToo)
      },
      undo() {
        if (both) swap(fromToo, toToo)
        swap(from, to)
      },
      save: () => slots.slice(),
    },
    { steps, passes: 1, leeway: (step, luck) => (heat * luck * luck * (steps - step)) / steps },
  )

  return [...owners].flatMap((on, cell): Fill[] => {
    const [a, b] = [...best.subarray(2 * cell, 2 * cell + 2)].filter((die) => die !== NONE)
    if (a === undefined) return []
    if (b !== undefined) return [{ on, dice: [Math.min(a, b), Math.max(a, b)] }]
    return colours[a] === wanted[cell] || colours[a] === BLACK ? [{ on, dice: [a] }] : []
  })
}
