import type { Position } from '#shared/hero-run/coach'
import { DIE_COLOURS } from '#shared/hero-run/types'
import { SIDES, USUAL_SCORING, bucketValue, fits } from '../../scoring'
import { NONE, anneal, ownersOf, type Slots } from '../../solver/anneal'
import type { Plan } from '../../solver/plan'
import { BLACK } from './stock'
import type { Tally } from './tally'

export interface Aim {
  readonly steps: number
  readonly heat: number
  readonly worth: (tally: Tally) => number
  /** What one colour's unplaced dice are worth, given how many show each value. */
  readonly keptWorth?: (colour: number, counts: Int32Array) => number
}

/** Anneals with running totals, which Classic's large boards need and its plain scoring allows. */
export function improve({ dice, rectangles }: Position, start: Plan, aim: Aim): Plan {
  const owners = ownersOf(rectangles)
  const values = Int32Array.from(dice, ({ value }) => value)
  const colours = Int32Array.from(dice, ({ colour }) => DIE_COLOURS.indexOf(colour))
  const wanted = Int32Array.from(owners, (on) => DIE_COLOURS.indexOf(rectangles[on]!.colour))
  const targets = Int32Array.from(rectangles, ({ target }) => target)
  const shown = new Int32Array(owners.length)
  const sums = new Int32Array(rectangles.length)
  const kept = DIE_COLOURS.map(() => new Int32Array(SIDES + 1))
  const keptWorths = new Float64Array(DIE_COLOURS.length)
  const tally = { blocked: 0, pips: 0, score: 0 }
  const { score, damage } = USUAL_SCORING

  function recount(slots: Slots, cell: number) {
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

  const { steps, heat } = aim
  const { plan } = anneal({ owners, dice: dice.length, variants: 1, steps, heat }, start, {
    moved(slots, slot, before) {
      if (slot < 2 * owners.length) return recount(slots, slot >> 1)
      keep(before, -1)
      keep(slots[slot]!, 1)
    },
    worth() {
      let worth = aim.worth(tally)
      for (let colour = 0; colour <= BLACK; colour++) worth += keptWorths[colour]!
      return worth
    },
  })
  // A lone die of the wrong colour counted for nothing.
  return plan.filter(
    (fill) => fill.dice.length === 2 || fits(dice[fill.dice[0]]!, rectangles[fill.on]!),
  )
}
