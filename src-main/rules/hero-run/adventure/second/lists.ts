import type { FamilyId, RelicId } from '#shared/hero-run/content'
import type { VillainId } from '#shared/hero-run/types'

// Seeds pick from these by place, so they never change: new content goes in a new edition.

// prettier-ignore
export const FAMILY_LIST: readonly FamilyId[] = [
  'exact', 'bucket', 'hoard', 'over', 'colour', 'daring', 'pattern',
]

// prettier-ignore
export const RELIC_LIST: readonly RelicId[] = [
  'needle', 'bullseye', 'feather', 'scales', 'thimble', 'abacus',
  'ladle', 'lodestone', 'kettle', 'cauldron', 'soot', 'sieve',
  'acorn', 'quilt', 'cheese', 'piggy', 'nest', 'coal',
  'hammer', 'fang', 'umbrella', 'crown', 'drum', 'boomerang',
  'ruby', 'pearl', 'clover', 'sunflower', 'prism', 'banner',
  'glass', 'laurel', 'mask', 'candle', 'flag', 'purse',
  'cherries', 'ladder', 'sock', 'sling', 'keys', 'tambourine',
  'can', 'domino', 'yoke', 'trowel', 'hourglass',
  'tortoise', 'palette', 'yoyo', 'lens',
]

/** Those whose trait a fierce villain may borrow. */
// prettier-ignore
export const VILLAIN_LIST: readonly VillainId[] = [
  'cinder', 'brine', 'mould', 'gilt', 'squall', 'snap', 'tusk', 'wisp',
  'hob', 'jinks', 'ebb', 'newt', 'clapper', 'plumb', 'grotto',
]
