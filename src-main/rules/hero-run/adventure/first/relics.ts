import type { RelicId } from '#shared/hero-run/content'

/** Seeds pick from this by place, so it never changes. */
// prettier-ignore
export const RELIC_LIST: readonly RelicId[] = [
  'needle', 'bullseye', 'feather', 'scales', 'thimble', 'abacus',
  'ladle', 'lodestone', 'kettle', 'cauldron', 'soot', 'sieve',
  'acorn', 'quilt', 'cheese', 'piggy', 'nest', 'coal',
  'hammer', 'fang', 'umbrella', 'crown', 'drum', 'boomerang',
  'ruby', 'pearl', 'clover', 'sunflower', 'prism', 'banner',
  'glass', 'laurel', 'mask', 'candle',
]
