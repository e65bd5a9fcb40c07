import type { Shot } from '#shared/tennis/types'

/** A rule set's numbers and hooks. The match, the view and the solver know no others. */
export interface Rulebook {
  /** The first version of the game file that can name it. */
  readonly fileVersion: number
  readonly difficulty: Readonly<Record<Shot, number>>
  /** The difficulties that a server may choose, with no gaps and easiest first. */
  readonly serves: readonly number[]
  /** How much Calm in the Storm takes off a return, and Press the Advantage puts on. */
  readonly effect: number
  readonly breakingDamage: number
  /** What a natural roll does to the racket of the player who rolled it. */
  damageFrom(roll: number): number
  powerFrom(roll: number): number
}

export const D20 = Array.from({ length: 20 }, (_, index) => index + 1)

/** A player's kit is their power and their racket's damage. Without kits, only the score lasts. */
export const hasKits = (book: Rulebook) =>
  D20.some((roll) => book.damageFrom(roll) > 0 || book.powerFrom(roll) > 0)
