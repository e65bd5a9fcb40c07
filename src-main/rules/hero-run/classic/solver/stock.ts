import type { Position } from '#shared/hero-run/coach'
import { COLOURS, DIE_COLOURS, type DieRoll, type Rectangle } from '#shared/hero-run/types'
import { SIDES, bucketValue } from '../../scoring'
import type { Fill, Plan } from '../../solver/plan'
import { shortlist } from './shortlist'

// The bucket is blind to colour, so a search need not say whose dice go into it. Dice are counted
// twice over, by value alone and by colour and value: a pair draws on the first count only, and a
// single die on both. Any play that overdraws neither can be made with real dice.

export const STOCKS = SIDES * (1 + DIE_COLOURS.length)
export const BLACK = DIE_COLOURS.indexOf('black')
export const anyOf = (value: number): number => value - 1
export const ownOf = (colour: number, value: number): number => SIDES * (colour + 1) + value - 1

/** A way to fill a cell, which takes one from each of two stocks. */
export interface Way {
  readonly value: number
  readonly first: number
  readonly second: number
}

/** A rectangle, with its colour as a number and its place in the position. */
export interface Target extends Omit<Rectangle, 'colour'> {
  readonly colour: number
  readonly on: number
}

export interface Problem {
  readonly stock: Int32Array
  /** By colour, from high to low. Among equals, the search needs the colour's own die first. */
  readonly ways: readonly (readonly Way[])[]
  /** A colour at a time. */
  readonly targets: readonly Target[]
}

const stocksOf = ({ colour, value }: DieRoll) => [
  anyOf(value),
  ownOf(DIE_COLOURS.indexOf(colour), value),
]

export function problemOf({ dice, rectangles }: Position): Problem {
  const stock = new Int32Array(STOCKS)
  for (const each of dice.flatMap(stocksOf)) stock[each]!++
  const targets = shortlist({ dice, rectangles })
    .map((on) => ({ ...rectangles[on]!, on, colour: COLOURS.indexOf(rectangles[on]!.colour) }))
    .sort((a, b) => a.colour - b.colour || b.target / b.size - a.target / a.size)
  return { stock, targets, ways: COLOURS.map((_, colour) => waysFor(colour, stock)) }
}

function waysFor(colour: number, stock: Int32Array): Way[] {
  const singles: Way[] = []
  const pairs: Way[] = []
  for (let value = 1; value <= SIDES; value++) {
    const first = anyOf(value)
    singles.push({ value, first, second: ownOf(colour, value) })
    singles.push({ value, first, second: ownOf(BLACK, value) })
    for (let low = 1; low <= value; low++) {
      pairs.push({ value: bucketValue(value, low), first, second: anyOf(low) })
    }
  }
  return [...singles, ...pairs]
    .filter(({ first, second }) => stock[first]! > 0 && stock[second]! > Number(first === second))
    .sort((a, b) => b.value - a.value)
}

/** Finds real dice for a play: the single dice first, and then pairs from whatever is left. */
export function planOf({ dice }: Position, play: readonly { on: number; way: Way }[]): Plan {
  const spare = new Set(dice.keys())
  function take(stock: number) {
    const die = [...spare].find((die) => stocksOf(dice[die]!).includes(stock))!
    spare.delete(die)
    return die
  }
  return play
    .toSorted((a, b) => b.way.second - a.way.second)
    .map(({ on, way: { first, second } }): Fill => ({
      on,
      dice: second >= SIDES ? [take(second)] : [take(first), take(second)],
    }))
}
