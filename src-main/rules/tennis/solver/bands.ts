import { damageFrom, powerFrom } from '../roll'

/** A run of natural rolls that do the same to a player's racket and power. */
export interface Band {
  readonly lowest: number
  readonly highest: number
  readonly damage: number
  readonly power: number
}

const FACES = 20

/** 1, 2 to 5, 6 to 15, 16 to 19 and 20: five outcomes to weigh in place of twenty. */
export const BANDS: readonly Band[] = findBands()

function findBands(): Band[] {
  const bands: Band[] = []
  for (let roll = 1; roll <= FACES; roll++) {
    const [damage, power] = [damageFrom(roll), powerFrom(roll)]
    const last = bands.at(-1)
    const joins = last?.damage === damage && last.power === power
    bands.push({ lowest: joins ? bands.pop()!.lowest : roll, highest: roll, damage, power })
  }
  return bands
}

/** The chance of a roll that is in the band and at least `needs`. */
export function chanceOf(band: Band, needs = 1): number {
  return Math.max(0, band.highest + 1 - Math.max(band.lowest, needs)) / FACES
}
