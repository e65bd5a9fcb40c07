import type { HeroId } from '#shared/hero-run/types'
import { SECOND_BOOK } from '../../effects/books/second'
import { counts } from '../../heroes'
import { outfitted, type Outfit } from '../outfits'

/** Smaller hands than in Classic. After changing a number, run `npm run measure -- adventure-balance`. */
const OUTFITS: Readonly<Record<HeroId, Outfit>> = {
  bramble: {
    strength: 'Has the most health of any hero.',
    weakness: 'Has room for few spare dice.',
    dice: counts(2, 2, 2, 2, 0),
    storage: counts(3, 3, 3, 2, 1),
    health: 42,
    power: 'brace',
    secondPower: 'bristle',
  },
  pip: {
    strength: 'Has room for four dice of every colour but black.',
    weakness: 'Has no black dice to start with.',
    dice: counts(2, 2, 2, 2, 0),
    storage: counts(4, 4, 4, 4, 2),
    health: 39,
    power: 'split',
    secondPower: 'copy',
  },
  ember: {
    strength: 'Rolls three red dice, with room for more.',
    weakness: 'Rolls a single blue die, and has little room for blue.',
    dice: counts(3, 1, 2, 2, 0),
    storage: counts(5, 2, 4, 4, 3),
    health: 41,
    power: 'flip',
    secondPower: 'kindle',
  },
  marlow: {
    strength: 'Rolls three blue dice, and has the largest hold for them.',
    weakness: 'Rolls a single red die, and has little room for red.',
    dice: counts(1, 3, 2, 2, 0),
    storage: counts(2, 6, 3, 3, 2),
    health: 33,
    power: 'flood',
    secondPower: 'tide',
  },
  sorrel: {
    strength: 'Starts with nine dice, three of them green.',
    weakness: 'Has little health, and room for only one black die.',
    dice: counts(2, 2, 3, 2, 0),
    storage: counts(3, 4, 5, 3, 1),
    health: 31,
    power: 'leap',
    secondPower: 'hop',
  },
  bea: {
    strength: 'Starts with ten dice, more than any other hero.',
    weakness: 'Has the least health: one bad round can end the run.',
    dice: counts(2, 2, 3, 3, 0),
    storage: counts(3, 3, 4, 4, 2),
    health: 29,
    power: 'swarm',
    secondPower: 'muster',
  },
  nox: {
    strength: 'Starts with two black dice, and has the most room for more.',
    weakness: 'Rolls a single blue die, and has less health than most.',
    dice: counts(2, 1, 2, 2, 2),
    storage: counts(3, 3, 3, 3, 4),
    health: 34,
    power: 'hex',
    secondPower: 'jinx',
  },
  tock: {
    strength: 'Starts with a black die, and has room for three.',
    weakness: 'Rolls a single green die.',
    dice: counts(2, 2, 1, 2, 1),
    storage: counts(4, 3, 3, 4, 3),
    health: 41,
    power: 'sync',
    secondPower: 'wind',
  },
}

export const { cards: HERO_CARDS, hero } = outfitted(SECOND_BOOK, OUTFITS)
