import { SIDES, sumOf } from '../../scoring'
import { countWhere, isOver, overBy, withBlack, type RelicEntry } from '../hooks'

const family = 'over'

export const OVER_RELICS = {
  crown: {
    family,
    name: 'Paper Crown',
    numbers: [2],
    better: [4],
    worth: 2.5,
    text: (more) => `A six counts ${more} more.`,
    hooks: (_, more) => ({ pips: ({ value }, usual) => usual + (value === SIDES ? more : 0) }),
  },
  drum: {
    family,
    name: 'War Drum',
    numbers: [1],
    better: [2],
    worth: 2.8,
    text: (more) => `A rectangle with every cell filled counts ${more} more.`,
    hooks: (_, more) => ({ sum: ({ sum, size, dice }) => sum + (dice.length === size ? more : 0) }),
  },
  hammer: {
    family,
    name: 'Sledgehammer',
    needs: 'safety',
    numbers: [3],
    better: [5],
    worth: 1.8,
    text: (times) => `A rectangle that goes over its target scores ${times} times as much.`,
    hooks: (_, times) => ({
      block: (block) => isOver(block) && { score: (times - 1) * block.score },
    }),
  },
  fang: {
    family,
    name: "Bat's Fang",
    numbers: [2],
    better: [3],
    worth: 2.6,
    text: (heal) => `A rectangle that goes over its target heals ${heal}.`,
    hooks: (_, heal) => ({ block: (block) => isOver(block) && { heal } }),
  },
  umbrella: {
    family,
    name: 'Umbrella',
    numbers: [1],
    better: [2],
    worth: 2,
    text: (shield) => `Each pip over a target shields you from ${shield} damage.`,
    hooks: (_, shield) => ({
      round: ({ blocks }) => ({ damage: -shield * sumOf(blocks, overBy) }),
    }),
  },
  boomerang: {
    family,
    name: 'Boomerang',
    numbers: [4],
    better: [6],
    face: 0,
    worth: 3.8,
    text: (value) => `A rectangle that goes over its target leaves you a black ${value}.`,
    hooks: (_, value) => ({
      keep: (kept, { blocks }) => withBlack(kept, countWhere(blocks, isOver), value),
    }),
  },
} satisfies Record<string, RelicEntry>
