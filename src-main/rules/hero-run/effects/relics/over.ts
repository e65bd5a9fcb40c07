import { SIDES, sumOf } from '../../scoring'
import { countWhere, overBy, withBlack, type RelicEntry } from '../hooks'

const family = 'over'

export const OVER_RELICS = {
  crown: {
    family,
    name: 'Paper Crown',
    numbers: [2],
    worth: 2,
    text: (more) => `A six counts ${more} more.`,
    hooks: (_, more) => ({ pips: ({ value }, usual) => usual + (value === SIDES ? more : 0) }),
  },
  drum: {
    family,
    name: 'War Drum',
    numbers: [1],
    worth: 2,
    text: (more) => `A rectangle with every cell filled counts ${more} more.`,
    hooks: (_, more) => ({ sum: ({ sum, size, dice }) => sum + (dice.length === size ? more : 0) }),
  },
  hammer: {
    family,
    name: 'Sledgehammer',
    numbers: [5],
    worth: 1,
    text: (score) => `Each pip over a target scores ${score} more.`,
    hooks: (_, score) => ({ block: (block) => ({ score: score * overBy(block) }) }),
  },
  fang: {
    family,
    name: "Bat's Fang",
    numbers: [2, 3],
    worth: 2,
    text: (least, heal) => `A rectangle that is ${least} or more over heals ${heal}.`,
    hooks: (_, least, heal) => ({ block: (block) => overBy(block) >= least && { heal } }),
  },
  umbrella: {
    family,
    name: 'Umbrella',
    numbers: [1],
    worth: 2,
    text: (shield) => `Each pip over a target shields you from ${shield} damage.`,
    hooks: (_, shield) => ({
      round: ({ blocks }) => ({ damage: -shield * sumOf(blocks, overBy) }),
    }),
  },
  boomerang: {
    family,
    name: 'Boomerang',
    numbers: [2, 4],
    face: 1,
    worth: 2,
    text: (least, value) =>
      `A rectangle that is ${least} or more over leaves you a black ${value}.`,
    hooks: (_, least, value) => ({
      keep: (kept, { blocks }) =>
        withBlack(
          kept,
          countWhere(blocks, (block) => overBy(block) >= least),
          value,
        ),
    }),
  },
} satisfies Record<string, RelicEntry>
