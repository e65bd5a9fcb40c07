import { D20, type Rulebook } from '../rule-sets'

/** A run of natural rolls that do the same to a player's racket and power. */
export interface Band {
  readonly lowest: number
  readonly highest: number
  readonly damage: number
  readonly power: number
}

/** The sweeps are unrolled for this many bands. */
export const WIDTH = 5
const EMPTY: Band = { lowest: 21, highest: 20, damage: 0, power: 0 }

/**
 * Five outcomes to weigh in place of twenty: under the advanced rules 1, 2 to 5, 6 to 15, 16 to 19
 * and 20. A natural 1, which never goes in, always has the first to itself.
 */
export function bandsOf(book: Rulebook): Band[] {
  const bands: Band[] = []
  for (const roll of D20) {
    const [damage, power] = [book.damageFrom(roll), book.powerFrom(roll)]
    const last = bands.at(-1)
    const joins = roll > 2 && last?.damage === damage && last.power === power
    bands.push({ lowest: joins ? bands.pop()!.lowest : roll, highest: roll, damage, power })
  }
  if (bands.length > WIDTH) throw new Error(`The solver takes at most ${WIDTH} bands of rolls`)
  return Array.from({ length: WIDTH }, (_, nth) => bands[nth] ?? EMPTY)
}

/** The chance of a roll that is in the band and at least `needs`. */
export function chanceOf(band: Band, needs = 1): number {
  return Math.max(0, band.highest + 1 - Math.max(band.lowest, needs)) / D20.length
}
