import { lowestFirst } from '../../colours'
import { SIDES, sumOf } from '../../scoring'
import { withBlack, type RelicEntry } from '../hooks'

const family = 'hoard'

export const HOARD_RELICS = {
  coal: {
    family,
    name: 'Lump of Coal',
    numbers: [5],
    face: 0,
    worth: 3,
    text: (value) => `The lowest die left in your tray becomes a black ${value}.`,
    hooks: (_, value) => ({
      keep: (kept) =>
        withBlack(kept.toSorted(lowestFirst).slice(1), Math.min(1, kept.length), value),
    }),
  },
  acorn: {
    family,
    name: 'Acorn',
    numbers: [2],
    worth: 4.1,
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
    worth: 2.8,
    text: (more) => `A die kept from an earlier round counts ${more} more.`,
    hooks: (_, more) => ({ pips: ({ kept }, usual) => usual + (kept ? more : 0) }),
  },
  quilt: {
    family,
    name: 'Patchwork Quilt',
    numbers: [1, 4],
    worth: 3.7,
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
    worth: 2.6,
    text: (least, heal) => `Leave ${least} or more dice in your tray to heal ${heal}.`,
    hooks: (_, least, heal) => ({ round: ({ tray }) => tray.length >= least && { heal } }),
  },
  piggy: {
    family,
    name: 'Piggy Bank',
    needs: 'safety',
    numbers: [4],
    worth: 3.1,
    text: (score) => `Each pip left in your tray scores ${score}, even if it is then stolen.`,
    hooks: (_, score) => ({
      round: ({ tray }) => ({ score: score * sumOf(tray, ({ value }) => value) }),
    }),
  },
} satisfies Record<string, RelicEntry>
