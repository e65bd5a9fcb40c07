import { countWhere, isBlocked, type RelicEntry } from '../hooks'

const family = 'daring'

export const DARING_RELICS = {
  mask: {
    family,
    name: "Imp's Mask",
    numbers: [1, 4],
    better: [2, 5],
    worth: 2.6,
    text: (more, hurt) => `Every die counts ${more} more, but every round hurts ${hurt}.`,
    hooks: (_, more, hurt) => ({
      pips: (_, usual) => usual + more,
      round: () => ({ damage: hurt }),
    }),
  },
  candle: {
    family,
    name: 'Last Candle',
    numbers: [3],
    better: [5],
    worth: 2.5,
    text: (more) => `At half health or less, every die counts ${more} more.`,
    hooks: ({ health, maxHealth }, more) =>
      2 * health <= maxHealth ? { pips: (_, usual) => usual + more } : {},
  },
  laurel: {
    family,
    name: 'Laurel Wreath',
    needs: 'safety',
    numbers: [25, 150],
    better: [50, 250],
    worth: 1.9,
    text: (percent, most) =>
      `Each rectangle that you block adds ${percent}% to later rounds' scores, up to ${most}%.`,
    grown: (grown) => `+${grown}%`,
    hooks: ({ grown }, percent, most) => ({
      round: ({ score }) => ({ score: Math.floor((score * grown) / 100) }),
      grow: ({ blocks }) => Math.min(most, grown + percent * countWhere(blocks, isBlocked)),
    }),
  },
  glass: {
    family,
    name: 'Glass Sword',
    needs: 'safety',
    numbers: [2, 1],
    better: [3, 1],
    worth: 1.6,
    text: (times, hurt) => `A round scores ${times} times as much, but any damage is ${hurt} more.`,
    hooks: (_, times, hurt) => ({
      round: ({ score, damage }) => ({ score: (times - 1) * score, damage: damage > 0 ? hurt : 0 }),
    }),
  },
  flag: {
    family,
    name: 'White Flag',
    numbers: [6],
    better: [10],
    worth: 3.7,
    text: (less) => `One rectangle with no dice hurts ${less} less.`,
    hooks: (_, less) => ({
      round({ blocks }) {
        let worst = 0
        for (const { dice, damage } of blocks)
          if (dice.length === 0) worst = Math.max(worst, damage)
        return { damage: -Math.min(less, worst) }
      },
    }),
  },
  purse: {
    family,
    name: "Miser's Purse",
    numbers: [60, 4],
    better: [40, 7],
    worth: 3.0,
    text: (points, most) =>
      `Each ${points} points that you hold shield you from 1 damage, up to ${most}.`,
    hooks: ({ score }, points, most) => ({
      round: () => ({ damage: -Math.min(most, Math.floor(score / points)) }),
    }),
  },
} satisfies Record<string, RelicEntry>
