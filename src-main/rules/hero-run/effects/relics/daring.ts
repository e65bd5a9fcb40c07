import type { RelicEntry } from '../hooks'

const family = 'daring'

export const DARING_RELICS = {
  mask: {
    family,
    name: "Imp's Mask",
    numbers: [1, 2],
    worth: 2,
    text: (more, hurt) => `Every die counts ${more} more, but every round hurts ${hurt}.`,
    hooks: (_, more, hurt) => ({
      pips: (_, usual) => usual + more,
      round: () => ({ damage: hurt }),
    }),
  },
  candle: {
    family,
    name: 'Last Candle',
    numbers: [1],
    worth: 2,
    text: (more) => `At half health or less, every die counts ${more} more.`,
    hooks: ({ health, maxHealth }, more) =>
      2 * health <= maxHealth ? { pips: (_, usual) => usual + more } : {},
  },
  laurel: {
    family,
    name: 'Laurel Wreath',
    numbers: [25],
    worth: 1,
    text: (percent) => `Each round without damage adds ${percent}% to every later round's score.`,
    grown: (grown, percent) => `+${grown * percent}%`,
    hooks: ({ grown }, percent) => ({
      round: ({ score }) => ({ score: Math.floor((score * grown * percent) / 100) }),
      grow: ({ damage }) => grown + Number(damage === 0),
    }),
  },
  glass: {
    family,
    name: 'Glass Sword',
    numbers: [2],
    worth: 1,
    text: (hurt) => `You score double, but a round that hurts you hurts ${hurt} more.`,
    hooks: (_, hurt) => ({
      round: ({ score, damage }) => ({ score, damage: damage > 0 ? hurt : 0 }),
    }),
  },
} satisfies Record<string, RelicEntry>
