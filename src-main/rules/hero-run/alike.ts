import { DIE_COLOURS, type Die } from '#shared/hero-run/types'
import { SIDES } from './scoring'

/** Dice of one kind are alike to every rule. Kinds count from 1. */
export const kindOf = ({ colour, value, kept }: Omit<Die, 'id'>): number =>
  (DIE_COLOURS.indexOf(colour) * 2 + Number(kept)) * SIDES + value

/** However many dice there are, there are at most 60 groups. */
export const alikeAmong = (dice: readonly Die[]): Die[][] =>
  [...new Set(dice.map(kindOf))].map((kind) => dice.filter((die) => kindOf(die) === kind))
