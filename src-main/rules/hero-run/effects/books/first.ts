import type { PowerId, RelicId, TraitId } from '#shared/hero-run/content'
import { SIDES } from '../../scoring'
import type { EffectEntry, RelicEntry } from '../hooks'
import { POWERS } from '../powers'
import { RELICS } from '../relics'
import { TRAITS } from '../traits'
import type { Book } from './book'

// The first edition, as it was released. Stored runs go on by it, so nothing here ever changes.

type Released<Id extends string> = Partial<Record<Id, [numbers: number[], worth?: number]>>

const TRAIT_NUMBERS: Released<TraitId> = {
  melt: [[3], -4.6],
  pickpocket: [[2], -1.3],
  spores: [[2], -3.7],
  toll: [[2], -1.2],
  frost: [[], -1.4],
  thorns: [[3], 0],
  charge: [[], -2.6],
  riddle: [[], -1.3],
  bark: [[], -3],
  snatch: [[], -3],
  collector: [[], -1],
  shell: [[2], -2],
  pincer: [[4], -2],
  mirror: [[], 3],
  dazzle: [[3], -5],
  rout: [[1], -4],
  rust: [[], -1],
  eclipse: [[], -2],
}

/** In the order in which they act. */
const RELIC_NUMBERS: Released<RelicId> = {
  sunflower: [[5], 3],
  ruby: [[2], 2.1],
  pearl: [[5], 3.4],
  clover: [[1], 2.9],
  prism: [[4], 3.1],
  banner: [[2, 2], 3.6],
  coal: [[5], 3],
  acorn: [[2], 4.1],
  cheese: [[3], 2.8],
  quilt: [[1, 4], 3.7],
  nest: [[4, 3], 2.6],
  piggy: [[4], 3.1],
  lodestone: [[1], 3],
  cauldron: [[2], 3],
  ladle: [[2], 2.8],
  soot: [[1], 2.8],
  kettle: [[2], 2.9],
  sieve: [[2, 6], 3.1],
  crown: [[2], 2.8],
  drum: [[1], 3.1],
  hammer: [[6], 3.5],
  fang: [[3], 2.9],
  umbrella: [[2], 4.2],
  boomerang: [[5], 3],
  feather: [[1], 2.4],
  needle: [[2], 3.2],
  bullseye: [[5], 3.4],
  scales: [[2, 5], 3],
  thimble: [[4], 3.5],
  abacus: [[1, 6], 2.4],
  mask: [[1, 4], 3.3],
  candle: [[2], 2.9],
  laurel: [[75, 300], 4.3],
  glass: [[4, 1], 4.6],
}

const POWER_NUMBERS: Released<PowerId> = {
  brace: [[4]],
  split: [[]],
  flip: [[]],
  flood: [[2]],
  leap: [[5, 2]],
  swarm: [[1]],
  hex: [[1]],
  sync: [[]],
}

/** Those that the second edition words or rules differently. */
const OLD_TRAITS: Partial<Record<TraitId, Partial<EffectEntry>>> = {
  pickpocket: {
    text: (dice) => `Take any damage, and she steals the best ${dice} dice left in your tray.`,
  },
  mirror: {
    text: () => 'A rectangle takes dice of every colour but its own, whatever a relic says.',
    hooks: () => ({ takes: ({ colour }, { rectangle }) => colour !== rectangle.colour }),
  },
  rust: { text: () => 'The bucket gives the lower of its two dice, unless a relic changes that.' },
}

const OLD_RELICS: Partial<Record<RelicId, Partial<RelicEntry>>> = {
  lodestone: {
    text: (more) =>
      `The bucket gives ${more} more than the higher of its two dice, up to 6, even against Rust.`,
    hooks: (_, more) => ({ bucket: (a, b) => Math.min(SIDES, Math.max(a, b) + more) }),
  },
  cauldron: {
    text: (gap) =>
      `Two dice no more than ${gap} apart leave the bucket as their sum, up to 6, even against Rust.`,
    hooks: (_, gap) => ({
      bucket: (a, b, usual) => (Math.abs(a - b) <= gap ? Math.min(SIDES, a + b) : usual),
    }),
  },
  mask: {
    text: (more, hurt) =>
      `Every die counts ${more} more, but every round hurts ${hurt}, which no shield stops.`,
  },
}

const released = <Id extends string, Entry>(
  entries: Readonly<Record<Id, Entry>>,
  table: Released<Id>,
  old: Partial<Record<Id, Partial<Entry>>> = {},
) =>
  Object.fromEntries(
    (Object.keys(table) as Id[]).map((id) => {
      const [numbers, worth] = table[id]!
      return [id, { ...entries[id], ...old[id], numbers, worth, better: undefined }]
    }),
  ) as Partial<Record<Id, Entry>>

export const FIRST_BOOK: Book = {
  traits: released(TRAITS, TRAIT_NUMBERS, OLD_TRAITS),
  relics: released(RELICS, RELIC_NUMBERS, OLD_RELICS),
  powers: released(POWERS, POWER_NUMBERS),
  stores: 'value',
}
