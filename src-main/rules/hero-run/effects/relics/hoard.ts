import { lowestFirst } from '../../colours'
import { SIDES, sumOf } from '../../scoring'
import { withBlack, type RelicEntry } from '../hooks'

const family = 'hoard'

export const HOARD_RELICS = {
  coal: {
    family,
    name: 'Lump of Coal',
    numbers: [5],
    better: [6, 2],
    face: 0,
    worth: 3.2,
    text: (value, count = 1) =>
      count > 1
        ? `The lowest ${count} dice left in your tray each become a black ${value}.`
        : `The lowest die left in your tray becomes a black ${value}.`,
    hooks: (_, value, count = 1) => ({
      keep: (kept) =>
        withBlack(kept.toSorted(lowestFirst).slice(count), Math.min(count, kept.length), value),
    }),
  },
  acorn: {
    family,
    name: 'Acorn',
    numbers: [2],
    better: [4],
    worth: 2.7,
    text: (more) => `Dice left in your tray grow by ${more}, up to 6.`,
    hooks: (_, more) => ({
      keep: (kept) =>
        kept.map(({ colour, value }) => ({ colour, value: Math.min(SIDES, value + more) })),
    }),
  },
  cheese: {
    family,
    name: 'Ripe Cheese',
    numbers: [3],
    better: [5],
    worth: 2.4,
    text: (more) => `A die kept from an earlier round counts ${more} more.`,
    hooks: (_, more) => ({ pips: ({ kept }, usual) => usual + (kept ? more : 0) }),
  },
  quilt: {
    family,
    name: 'Patchwork Quilt',
    numbers: [1, 4],
    better: [2, 6],
    worth: 3.1,
    text: (shield, most) =>
      `Each die left in your tray shields you from ${shield} damage, up to ${most}.`,
    hooks: (_, shield, most) => ({
      round: ({ tray }) => ({ damage: -Math.min(most, shield * tray.length) }),
    }),
  },
  nest: {
    family,
    name: 'Nest Egg',
    numbers: [4, 3],
    better: [3, 4],
    worth: 2.1,
    text: (least, heal) => `Leave ${least} or more dice in your tray to heal ${heal}.`,
    hooks: (_, least, heal) => ({ round: ({ tray }) => tray.length >= least && { heal } }),
  },
  piggy: {
    family,
    name: 'Piggy Bank',
    needs: 'safety',
    numbers: [3],
    better: [5],
    worth: 1.8,
    text: (score) => `Each pip left in your tray scores ${score}, even if it is then stolen.`,
    hooks: (_, score) => ({
      round: ({ tray }) => ({ score: score * sumOf(tray, ({ value }) => value) }),
    }),
  },
} satisfies Record<string, RelicEntry>
