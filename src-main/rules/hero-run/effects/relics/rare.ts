import type { DieColour } from '#shared/hero-run/types'
import { countOf, lowestFirst } from '../../colours'
import { LARGEST_RECTANGLE } from '../../scoring'
import { isExact, isOver, overBy, placedIn, type RelicEntry } from '../hooks'

const rare = true

const MIXES_WITH: Readonly<Partial<Record<DieColour, DieColour>>> = {
  red: 'yellow',
  yellow: 'red',
  blue: 'green',
  green: 'blue',
}

export const RARE_RELICS = {
  can: {
    family: 'over',
    rare,
    name: 'Watering Can',
    numbers: [1],
    better: [2],
    worth: 5.2,
    text: (more) => `Pips over a target spill into the next rectangle, and ${more} more with them.`,
    hooks: (_, more) => ({ spill: (block) => (isOver(block) ? overBy(block) + more : 0) }),
  },
  domino: {
    family: 'exact',
    rare,
    name: 'Domino',
    numbers: [3],
    better: [5],
    worth: 4.8,
    text: (more) => `An exact block adds ${more} to the next rectangle.`,
    hooks: (_, more) => ({ spill: (block) => (isExact(block) ? more : 0) }),
  },
  yoke: {
    family: 'bucket',
    rare,
    name: "Milkmaid's Yoke",
    numbers: [2],
    better: [4],
    worth: 4.6,
    text: (throws) => `The first ${throws} throws of a round each give two dice back.`,
    hooks: (_, twinThrows) => ({ twinThrows }),
  },
  trowel: {
    family: 'over',
    rare,
    name: "Mason's Trowel",
    numbers: [5],
    better: [8],
    worth: 4.2,
    text: (less) => `The highest target of under 4 cells gains a cell, and is ${less} lower.`,
    hooks: (_, less) => ({
      shape(all) {
        const [chosen] = all
          .filter(({ size }) => size < LARGEST_RECTANGLE)
          .sort((a, b) => b.target - a.target)
        return all.map((each) =>
          each === chosen
            ? { ...each, size: each.size + 1, target: Math.max(1, each.target - less) }
            : each,
        )
      },
    }),
  },
  hourglass: {
    family: 'daring',
    rare,
    name: 'Hourglass',
    numbers: [2],
    better: [3],
    worth: 3.3,
    text: (times) => `Your power can be used ${times} times a round.`,
    hooks: (_, powerUses) => ({ powerUses }),
  },
  tortoise: {
    family: 'daring',
    rare,
    name: 'Tortoise Shell',
    numbers: [5],
    better: [1],
    worth: 3.2,
    text: (first) => `After the first ${first}, a round's damage is halved, rounded up.`,
    hooks: (_, first) => ({
      round: ({ damage }) => damage > first && { damage: -((damage - first) >> 1) },
    }),
  },
  palette: {
    family: 'colour',
    rare,
    name: "Painter's Palette",
    numbers: [1],
    better: [3],
    worth: 5.5,
    text: (more) =>
      `Red and yellow share rectangles, as do blue and green, and a mix counts ${more} more.`,
    hooks: (_, more) => ({
      suits: ({ colour }, rectangle, usual) => usual || MIXES_WITH[colour] === rectangle.colour,
      sum: ({ sum, dice }) =>
        sum + (dice.some(({ colour }) => countOf(dice, MIXES_WITH[colour]!) > 0) ? more : 0),
    }),
  },
  yoyo: {
    family: 'hoard',
    rare,
    name: 'Yo-yo',
    numbers: [2],
    better: [3],
    worth: 6.0,
    text: (count) => `The highest ${count} dice that you place are kept for the next round too.`,
    hooks: (_, count) => ({
      keep: (kept, { blocks }) => [
        ...kept,
        ...placedIn(blocks)
          .sort(lowestFirst)
          .slice(-count)
          .map(({ colour, value }) => ({ colour, value })),
      ],
    }),
  },
  lens: {
    family: 'pattern',
    rare,
    name: 'Burning Glass',
    numbers: [4],
    better: [5],
    worth: 4.6,
    text: (most) => `A die of ${most} or less, alone in a rectangle, counts its number twice.`,
    hooks: (_, most) => ({
      sum: ({ sum, dice }) =>
        sum + (dice.length === 1 && dice[0]!.value <= most ? dice[0]!.value : 0),
    }),
  },
} satisfies Record<string, RelicEntry>
