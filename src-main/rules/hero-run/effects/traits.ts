import type { TraitId } from '#shared/hero-run/content'
import { SIDES } from '../scoring'
import { countWhere, isBlocked, isExact, isOver, withoutHighest, type EffectEntry } from './hooks'

export const TRAITS: Readonly<Record<TraitId, EffectEntry>> = {
  melt: {
    name: 'Melt',
    numbers: [3],
    worth: -4.6,
    text: (to) => `A six melts, and counts as ${to}.`,
    hooks: (_, to) => ({ pips: (_, usual) => (usual === SIDES ? to : usual) }),
  },
  pickpocket: {
    name: 'Pickpocket',
    numbers: [2],
    worth: -1.3,
    text: (dice) => `Take any damage, and she steals the best ${dice} dice left in your tray.`,
    hooks: (_, dice) => ({
      keep: (kept, { damage }) => withoutHighest(kept, damage > 0 ? dice : 0),
    }),
  },
  spores: {
    name: 'Spores',
    numbers: [2],
    worth: -3.7,
    text: (hurt) => `Each empty cell hurts ${hurt}.`,
    hooks: (_, hurt) => ({ block: ({ size, dice }) => ({ damage: hurt * (size - dice.length) }) }),
  },
  toll: {
    name: 'Toll',
    numbers: [2],
    worth: -1.2,
    text: (hurt) => `Each throw into the bucket hurts ${hurt}.`,
    hooks: (_, hurt) => ({ round: ({ throws }) => ({ damage: hurt * throws }) }),
  },
  frost: {
    name: 'Frost',
    numbers: [],
    worth: -1.4,
    text: () => 'The bucket is frozen.',
    hooks: () => ({ shutsBucket: true }),
  },
  thorns: {
    name: 'Thorns',
    numbers: [3],
    worth: 0,
    text: (hurt) => `A rectangle that goes over its target hurts ${hurt}.`,
    hooks: (_, hurt) => ({ block: (block) => isOver(block) && { damage: hurt } }),
  },
  charge: {
    name: 'Charge',
    numbers: [],
    worth: -2.6,
    text: () => 'The highest target as dealt strikes twice. No power moves the mark.',
    hooks: () => ({
      marks(rectangles) {
        const targets = rectangles.map(({ target }) => target)
        const highest = targets.indexOf(Math.max(...targets))
        return targets.map((_, on) => on === highest && 'Strikes twice')
      },
      block: ({ damage }) => ({ damage }),
    }),
  },
  riddle: {
    name: 'Riddle',
    numbers: [],
    worth: -1.3,
    text: () => 'The first rectangle takes only odd dice, and the last only even.',
    hooks: () => ({
      marks: (all) =>
        all.map((_, on) => (on === 0 ? 'Odd only' : on === all.length - 1 && 'Even only')),
      takes: ({ value }, { label }, usual) => usual && (value % 2 === 1) === (label === 'Odd only'),
    }),
  },
  bark: {
    name: 'Thick Bark',
    numbers: [],
    worth: -3,
    text: () => 'A rectangle with an empty cell counts half its pips, rounded down.',
    hooks: () => ({ sum: ({ sum, size, dice }) => (dice.length < size ? sum >> 1 : sum) }),
  },
  snatch: {
    name: 'Snatch',
    numbers: [],
    worth: -3,
    text: () => 'She snatches the best die that you roll.',
    hooks: () => ({ rolled: (dice) => withoutHighest(dice, 1) }),
  },
  collector: {
    name: 'Collector',
    numbers: [],
    worth: -1,
    text: () => 'No rectangle takes two dice with the same number.',
    hooks: () => ({
      takes: (die, { there }, usual) => usual && there.every(({ value }) => value !== die.value),
    }),
  },
  shell: {
    name: 'Hard Shell',
    numbers: [2],
    worth: -2,
    text: (most) => `A die of ${most} or less bounces off, and counts as 0.`,
    hooks: (_, most) => ({ pips: ({ value }, usual) => (value <= most ? 0 : usual) }),
  },
  pincer: {
    name: 'Pincers',
    numbers: [4],
    worth: -2,
    text: (hurt) => `The first and last rectangles hurt ${hurt} more unless they are blocked.`,
    hooks: (_, hurt) => ({
      marks: (all) =>
        all.map((_, on) => (on === 0 || on === all.length - 1) && `+${hurt} if missed`),
      block: (block) => !isBlocked(block) && { damage: hurt },
    }),
  },
  mirror: {
    name: 'False Light',
    numbers: [],
    worth: 3,
    text: () => 'A rectangle takes dice of every colour but its own, whatever a relic says.',
    hooks: () => ({ takes: ({ colour }, { rectangle }) => colour !== rectangle.colour }),
  },
  dazzle: {
    name: 'Dazzle',
    numbers: [3],
    worth: -5,
    text: (hurt) => `Each rectangle that is not met exactly hurts ${hurt} more.`,
    hooks: (_, hurt) => ({ block: (block) => !isExact(block) && { damage: hurt } }),
  },
  rout: {
    name: 'Rout',
    numbers: [1],
    worth: -4,
    text: (hurt) =>
      `Unblocked rectangles hurt more and more: ${hurt} extra, then ${2 * hurt}, then ${3 * hurt}.`,
    hooks: (_, hurt) => ({
      round({ blocks }) {
        const missed = blocks.length - countWhere(blocks, isBlocked)
        return { damage: (hurt * missed * (missed + 1)) / 2 }
      },
    }),
  },
  rust: {
    name: 'Rust',
    numbers: [],
    worth: -1,
    text: () => 'The bucket gives the lower of its two dice, unless a relic changes that.',
    hooks: () => ({ bucket: (a, b) => Math.min(a, b) }),
  },
  eclipse: {
    name: 'Eclipse',
    numbers: [],
    worth: -2,
    text: () => 'Dice count upside down: a 1 as 6, and a 6 as 1.',
    hooks: () => ({ pips: (_, usual) => SIDES + 1 - usual }),
  },
}
