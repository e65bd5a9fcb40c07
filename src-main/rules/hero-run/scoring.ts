import type { Face, Outcome, Rectangle } from '#shared/hero-run/types'

export const SIDES = 6
export const LARGEST_RECTANGLE = 4

export const cellsIn = (round: number): number => 6 + round

export const fits = (die: Face, rectangle: Rectangle): boolean =>
  die.colour === 'black' || die.colour === rectangle.colour

export const bucketValue = (a: number, b: number): number => (a + b) >> 1

/** Pips beyond the target count double. */
export const scoreOf = (sum: number, target: number): number => sum + Math.max(0, sum - target)

export const damageOf = (sum: number, target: number): number => Math.max(0, target - sum)

export const totalOf = (outcomes: readonly Outcome[]): Outcome => ({
  score: outcomes.reduce((total, { score }) => total + score, 0),
  damage: outcomes.reduce((total, { damage }) => total + damage, 0),
})
