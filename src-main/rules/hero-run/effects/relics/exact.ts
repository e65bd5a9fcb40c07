import { countWhere, isExact, withBlack, type RelicEntry } from '../hooks'

const family = 'exact'

export const EXACT_RELICS = {
  feather: {
    family,
    name: "Fletcher's Feather",
    numbers: [1],
    better: [2],
    worth: 2.2,
    text: (short) => `A rectangle with dice that is up to ${short} short is met exactly.`,
    hooks: (_, short) => ({
      sum: ({ sum, target, dice }) =>
        dice.length > 0 && sum < target && sum + short >= target ? target : sum,
    }),
  },
  needle: {
    family,
    name: 'Silver Needle',
    numbers: [2],
    better: [3],
    worth: 3.6,
    text: (heal) => `An exact block heals ${heal}.`,
    hooks: (_, heal) => ({ block: (block) => isExact(block) && { heal } }),
  },
  bullseye: {
    family,
    name: 'Bullseye',
    needs: 'safety',
    numbers: [3],
    better: [5],
    worth: 1.9,
    text: (times) => `An exact block scores ${times} times its target.`,
    hooks: (_, times) => ({
      block: (block) => isExact(block) && { score: (times - 1) * block.target },
    }),
  },
  scales: {
    family,
    name: 'Brass Scales',
    numbers: [2, 4],
    better: [2, 7],
    worth: 3.3,
    text: (least, shield) => `${least} or more exact blocks shield you from ${shield} damage.`,
    hooks: (_, least, shield) => ({
      round: ({ blocks }) => countWhere(blocks, isExact) >= least && { damage: -shield },
    }),
  },
  thimble: {
    family,
    name: 'Thimble',
    numbers: [3],
    better: [5],
    face: 0,
    worth: 3.5,
    text: (value) => `Each exact block leaves you a black ${value}.`,
    hooks: (_, value) => ({
      keep: (kept, { blocks }) => withBlack(kept, countWhere(blocks, isExact), value),
    }),
  },
  abacus: {
    family,
    name: 'Abacus',
    numbers: [1, 6],
    better: [2, 9],
    worth: 2.6,
    text: (shield, most) =>
      `Each exact block adds ${shield} to a shield for all later rounds, up to ${most}.`,
    grown: (grown) => `Shield ${grown}`,
    hooks: ({ grown }, shield, most) => ({
      round: () => ({ damage: -grown }),
      grow: ({ blocks }) => Math.min(most, grown + shield * countWhere(blocks, isExact)),
    }),
  },
} satisfies Record<string, RelicEntry>
