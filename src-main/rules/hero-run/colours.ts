import { DIE_COLOURS, type ByColour, type DieColour, type DieRoll } from '#shared/hero-run/types'

export const byColour = <T>(of: (colour: DieColour) => T): ByColour<T> => ({
  red: of('red'),
  blue: of('blue'),
  green: of('green'),
  yellow: of('yellow'),
  black: of('black'),
})

export const countOf = (dice: readonly DieRoll[], colour: DieColour): number =>
  dice.reduce((count, die) => count + Number(die.colour === colour), 0)

/** By colour, then from high to low. */
export const trayOrder = (a: DieRoll, b: DieRoll): number =>
  DIE_COLOURS.indexOf(a.colour) - DIE_COLOURS.indexOf(b.colour) || b.value - a.value

/** From low to high, then by colour. */
export const lowestFirst = (a: DieRoll, b: DieRoll): number => a.value - b.value || trayOrder(a, b)
