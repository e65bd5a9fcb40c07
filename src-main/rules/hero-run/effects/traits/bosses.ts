import { SIDES, sumOf } from '../../scoring'
import {
  countWhere,
  isBlocked,
  isExact,
  isRun,
  numbersShown,
  withoutHighest,
  type EffectEntry,
} from '../hooks'

export const BOSS_TRAITS = {
  bark: {
    name: 'Thick Bark',
    numbers: [],
    worth: -2.0,
    text: () => 'A rectangle with an empty cell counts half its pips, rounded down.',
    hooks: () => ({ sum: ({ sum, size, dice }) => (dice.length < size ? sum >> 1 : sum) }),
  },
  snatch: {
    name: 'Snatch',
    numbers: [],
    worth: -4.5,
    text: () => 'She snatches the best die that you roll.',
    hooks: () => ({ rolled: (dice) => withoutHighest(dice, 1) }),
  },
  collector: {
    name: 'Collector',
    numbers: [],
    worth: -0.7,
    text: () => 'No rectangle takes two dice with the same number.',
    hooks: () => ({
      takes: (die, { there }, usual) => usual && there.every(({ value }) => value !== die.value),
    }),
  },
  shell: {
    name: 'Hard Shell',
    numbers: [2],
    worth: -2.5,
    text: (most) => `A die of ${most} or less bounces off, and counts as 0.`,
    hooks: (_, most) => ({ pips: ({ value }, usual) => (value <= most ? 0 : usual) }),
  },
  pincer: {
    name: 'Pincers',
    numbers: [4],
    worth: -2.0,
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
    worth: 5.5,
    text: () => 'A rectangle takes dice of every colour but its own.',
    hooks: () => ({ suits: ({ colour }, rectangle) => colour !== rectangle.colour }),
  },
  dazzle: {
    name: 'Dazzle',
    numbers: [3],
    worth: -7.2,
    text: (hurt) => `Each rectangle that is not met exactly hurts ${hurt} more.`,
    hooks: (_, hurt) => ({ block: (block) => !isExact(block) && { damage: hurt } }),
  },
  rout: {
    name: 'Rout',
    numbers: [3],
    worth: -8.5,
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
    worth: -0.3,
    text: () => 'The bucket gives the lower of its two dice.',
    hooks: () => ({ bucket: (a, b) => Math.min(a, b) }),
  },
  eclipse: {
    name: 'Eclipse',
    numbers: [],
    worth: -3.4,
    text: () => 'Dice count upside down: a 1 as 6, and a 6 as 1.',
    hooks: () => ({ pips: (_, usual) => SIDES + 1 - usual }),
  },
  rings: {
    name: 'Growth Rings',
    numbers: [2],
    worth: 1.7,
    text: (more) => `A die kept from an earlier round counts ${more} more.`,
    hooks: (_, more) => ({ pips: ({ kept }, usual) => usual + (kept ? more : 0) }),
  },
  night: {
    name: 'Long Night',
    numbers: [],
    worth: -7.1,
    text: () => 'You roll no yellow dice.',
    hooks: () => ({ rolled: (dice) => dice.filter(({ colour }) => colour !== 'yellow') }),
  },
  bloat: {
    name: 'Bloat',
    numbers: [5, 2],
    face: 0,
    worth: -4,
    text: (least, hurt) => `Each die of ${least} or more that you place hurts ${hurt}.`,
    hooks: (_, least, hurt) => ({
      block: ({ dice }) => ({ damage: hurt * countWhere(dice, ({ value }) => value >= least) }),
    }),
  },
  tongue: {
    name: 'Sticky Tongue',
    numbers: [],
    worth: -2.3,
    text: () => 'The first rectangle takes only dice kept from an earlier round.',
    hooks: () => ({
      marks: (all) => all.map((_, on) => on === 0 && 'Kept dice only'),
      takes: ({ kept = false }, _, usual) => usual && kept,
    }),
  },
  harmony: {
    name: 'Harmony',
    numbers: [1],
    worth: -1.8,
    text: (gap) => `A rectangle takes only dice within ${gap} of each other.`,
    hooks: (_, gap) => ({
      takes: (die, { there }, usual) =>
        usual && there.every(({ value }) => Math.abs(value - die.value) <= gap),
    }),
  },
  descant: {
    name: 'Descant',
    numbers: [2],
    worth: -1.8,
    text: (hurt) => `Each number from 1 to 6 that no placed die shows hurts ${hurt}.`,
    hooks: (_, hurt) => ({
      round: ({ blocks }) => ({ damage: hurt * (SIDES - numbersShown(blocks)) }),
    }),
  },
  cogs: {
    name: 'Cogs',
    numbers: [3],
    worth: 4,
    text: (more) => `A rectangle whose dice make a run, such as 3 and 4, counts ${more} more.`,
    hooks: (_, more) => ({ sum: (block) => block.sum + (isRun(block) ? more : 0) }),
  },
  midnight: {
    name: 'Midnight',
    numbers: [7, 3],
    worth: -4.5,
    text: (free, hurt) => `After the first ${free}, each die that you place hurts ${hurt}.`,
    hooks: (_, free, hurt) => ({
      round: ({ blocks }) => ({
        damage: hurt * Math.max(0, sumOf(blocks, ({ dice }) => dice.length) - free),
      }),
    }),
  },
} satisfies Record<string, EffectEntry>
