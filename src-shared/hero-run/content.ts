// The ids of Adventure's content, for its pictures. Words, numbers and rules are in the main process.

export const ACT_IDS = ['wood', 'halls', 'spire'] as const
export const BOSS_IDS = ['gnarl', 'magpie', 'clack', 'lantern', 'regent', 'umbra'] as const
export const PRIZE_IDS = ['supplies', 'trinket', 'armoury', 'treasure'] as const
export const FAMILY_IDS = ['exact', 'bucket', 'hoard', 'over', 'colour', 'daring'] as const

export const POWER_IDS = [
  'brace',
  'split',
  'flip',
  'flood',
  'leap',
  'swarm',
  'hex',
  'sync',
] as const

export const TRAIT_IDS = [
  'melt',
  'pickpocket',
  'spores',
  'toll',
  'frost',
  'thorns',
  'charge',
  'riddle',
  'bark',
  'snatch',
  'collector',
  'shell',
  'pincer',
  'mirror',
  'dazzle',
  'rout',
  'rust',
  'eclipse',
] as const

export const RELIC_IDS = [
  'needle',
  'bullseye',
  'feather',
  'scales',
  'thimble',
  'abacus',
  'ladle',
  'lodestone',
  'kettle',
  'cauldron',
  'soot',
  'sieve',
  'acorn',
  'quilt',
  'cheese',
  'piggy',
  'nest',
  'coal',
  'hammer',
  'fang',
  'umbrella',
  'crown',
  'drum',
  'boomerang',
  'ruby',
  'pearl',
  'clover',
  'sunflower',
  'prism',
  'banner',
  'glass',
  'laurel',
  'mask',
  'candle',
] as const

export type ActId = (typeof ACT_IDS)[number]
export type BossId = (typeof BOSS_IDS)[number]
export type PrizeId = (typeof PRIZE_IDS)[number]
export type FamilyId = (typeof FAMILY_IDS)[number]
export type PowerId = (typeof POWER_IDS)[number]
export type TraitId = (typeof TRAIT_IDS)[number]
export type RelicId = (typeof RELIC_IDS)[number]
