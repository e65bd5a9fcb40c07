import { isRun, matching, numbersShown, type RelicEntry } from '../hooks'

const family = 'pattern'

export const PATTERN_RELICS = {
  cherries: {
    family,
    name: 'Twin Cherries',
    numbers: [2],
    better: [4],
    worth: 3,
    text: (more) => `A rectangle with two dice of one number counts ${more} more.`,
    hooks: (_, more) => ({ sum: (block) => block.sum + (matching(block) > 0 ? more : 0) }),
  },
  ladder: {
    family,
    name: 'Rope Ladder',
    numbers: [2],
    better: [3],
    worth: 3.2,
    text: (heal) => `A rectangle whose dice make a run, such as 3 and 4, heals ${heal}.`,
    hooks: (_, heal) => ({ block: (block) => isRun(block) && { heal } }),
  },
  sock: {
    family,
    name: 'Odd Sock',
    numbers: [3],
    better: [5],
    worth: 3.4,
    text: (more) => `A rectangle of two or more dice, all odd, counts ${more} more.`,
    hooks: (_, more) => ({
      sum: ({ sum, dice }) =>
        sum + (dice.length > 1 && dice.every(({ value }) => value % 2 === 1) ? more : 0),
    }),
  },
  sling: {
    family,
    name: 'Slingshot',
    numbers: [3],
    better: [5],
    worth: 3.4,
    text: (more) => `A one counts ${more} more.`,
    hooks: (_, more) => ({ pips: ({ value }, usual) => usual + (value === 1 ? more : 0) }),
  },
  keys: {
    family,
    name: 'Ring of Keys',
    numbers: [5, 5],
    better: [5, 8],
    worth: 3.9,
    text: (least, shield) =>
      `Place ${least} different numbers to shield you from ${shield} damage.`,
    hooks: (_, least, shield) => ({
      round: ({ blocks }) => numbersShown(blocks) >= least && { damage: -shield },
    }),
  },
  tambourine: {
    family,
    name: 'Tambourine',
    needs: 'safety',
    numbers: [10],
    better: [18],
    worth: 2,
    text: (score) => `Each die that matches another in its rectangle scores ${score}.`,
    hooks: (_, score) => ({ block: (block) => ({ score: score * matching(block) }) }),
  },
} satisfies Record<string, RelicEntry>
