import type { DieRoll, Rectangle } from '#shared/hero-run/types'

export const SIDES = 6
export const LARGEST_RECTANGLE = 4

export const fits = (die: DieRoll, rectangle: Rectangle): boolean =>
  die.colour === 'black' || die.colour === rectangle.colour

export const bucketValue = (a: number, b: number): number => (a + b) >> 1

/** What a rectangle comes to for a sum, before any trait or relic. */
export interface Scoring {
  score(sum: number, target: number): number
  damage(sum: number, target: number): number
}

/** Pips beyond the target count double, and each one short hurts. */
export const USUAL_SCORING: Scoring = {
  score: (sum, target) => sum + Math.max(0, sum - target),
  damage: (sum, target) => Math.max(0, target - sum),
}

export const sumOf = <T>(items: readonly T[], of: (item: T) => number): number =>
  items.reduce((total, item) => total + of(item), 0)
