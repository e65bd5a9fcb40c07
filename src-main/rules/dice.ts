import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number
}

export interface SeededDice extends Dice {
  /** The generator's state now: `diceFrom` carries on from it. */
  save(): readonly number[]
}

export function diceFrom(state: readonly number[]): SeededDice {
  const generator = xoroshiro128plusFromState(state)
  return { roll: (sides) => uniformInt(generator, 1, sides), save: () => generator.getState() }
}

/**
 * Dice named by a seed and any labels, such as `seededDice(seed, 'attack', round)`. The name is
 * hashed into the whole of the generator's state, so that like names give unrelated streams.
 * Saved games and shared seeds depend on this hash: it must never change.
 */
export function seededDice(...name: readonly (string | number)[]): SeededDice {
  const text = name.join('/')
  return diceFrom(
    [1, 2, 3, 4].map((lane) => {
      let hash = scramble(Math.imul(lane, 0x9e3779b9))
      for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + lane)
      return hash
    }),
  )
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}

/** One of `items`, each as likely as the next. */
export function pick<T>(dice: Dice, items: readonly T[]): T {
  return items[dice.roll(items.length) - 1]!
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(dice.roll(left.length) - 1, 1))
}
