import type { RelicId } from '#shared/hero-run/content'
import { POWERS } from '../powers'
import { RELICS } from '../relics'
import { TRAITS } from '../traits'
import type { Book } from './book'

/** Records depend on this order, so it never changes. */
// prettier-ignore
const ORDER: readonly RelicId[] = [
  // Spills come first, and what adds to a sum comes before what asks if it is exact.
  'can', 'domino', 'trowel', 'hourglass', 'yoke',
  'sunflower', 'ruby', 'pearl', 'clover', 'prism', 'palette', 'banner',
  'coal', 'acorn', 'cheese', 'nest', 'piggy', 'yoyo',
  'cauldron', 'lodestone', 'ladle', 'soot', 'kettle', 'sieve',
  'sling', 'lens', 'cherries', 'sock', 'ladder',
  'crown', 'drum', 'hammer', 'fang', 'boomerang',
  'feather', 'needle', 'bullseye', 'thimble', 'tambourine',
  // Then what multiplies the score, and what hurts its own bearer.
  'mask', 'candle', 'laurel', 'glass',
  // Shields come last, so that they stop any damage of their round.
  'flag', 'quilt', 'umbrella', 'scales', 'abacus', 'keys', 'purse', 'tortoise',
]

export const SECOND_BOOK: Book = {
  traits: TRAITS,
  relics: Object.fromEntries(ORDER.map((id) => [id, RELICS[id]])),
  powers: POWERS,
  stores: 'pips',
}
