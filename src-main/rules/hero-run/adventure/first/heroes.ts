import type { HeroId } from '#shared/hero-run/types'
import { FIRST_BOOK } from '../../effects/books/first'
import { counts } from '../../heroes'
import { outfitted, type Outfit } from '../outfits'

const OUTFITS: Readonly<Record<HeroId, Outfit>> = {
  bramble: {
    strength: 'Has the most health of any hero.',
    weakness: 'Has room for few spare dice.',
    dice: counts(2, 2, 2, 2, 0),
    storage: counts(3, 3, 3, 3, 2),
    health: 50,
    power: 'brace',
  },
  pip: {
    strength: 'Has the most storage, so spare dice are seldom lost.',
    weakness: 'Has less health than most.',
    dice: counts(2, 2, 2, 2, 0),
    storage: counts(4, 4, 4, 4, 2),
    health: 38,
    power: 'split',
  },
  ember: {
    strength: 'Rolls three red dice, with room for more.',
    weakness: 'Rolls a single blue die, and has little room for blue.',
    dice: counts(3, 1, 2, 2, 0),
    storage: counts(5, 2, 3, 4, 2),
    health: 46,
    power: 'flip',
  },
  marlow: {
    strength: 'Rolls three blue dice, and has the largest hold for them.',
    weakness: 'Rolls a single red die, and has little room for red.',
    dice: counts(1, 3, 2, 2, 0),
    storage: counts(2, 6, 3, 3, 2),
    health: 44,
    power: 'flood',
  },
  sorrel: {
    strength: 'Starts with nine dice, three of them green.',
    weakness: 'Has little health, and room for only one black die.',
    dice: counts(2, 2, 3, 2, 0),
    storage: counts(3, 4, 5, 3, 1),
    health: 36,
    power: 'leap',
  },
  bea: {
    strength: 'Starts with ten dice, more than any other hero.',
    weakness: 'Has by far the least health: one bad round can end the run.',
    dice: counts(2, 2, 3, 3, 0),
    storage: counts(3, 3, 4, 4, 2),
    health: 30,
    power: 'swarm',
  },
  nox: {
    strength: 'Starts with two black dice, and has the most room for more.',
    weakness: 'Rolls only one red die and one blue.',
    dice: counts(1, 1, 2, 2, 2),
    storage: counts(3, 3, 3, 3, 4),
    health: 36,
    power: 'hex',
  },
  tock: {
    strength: 'Starts with a black die, and has room for three.',
    weakness: 'Rolls a single green die.',
    dice: counts(2, 2, 1, 2, 1),
    storage: counts(3, 3, 3, 3, 3),
    health: 42,
    power: 'sync',
  },
}

export const { cards: HERO_CARDS, hero } = outfitted(FIRST_BOOK, OUTFITS)
