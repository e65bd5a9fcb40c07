import { SIDES } from '../../scoring'
import { isBlocked, isExact, isOver, matching, withoutHighest, type EffectEntry } from '../hooks'

export const VILLAIN_TRAITS = {
  melt: {
    name: 'Melt',
    numbers: [3],
    worth: -3.7,
    text: (to) => `A six melts, and counts as ${to}.`,
    hooks: (_, to) => ({ pips: (_, usual) => (usual === SIDES ? to : usual) }),
  },
  pickpocket: {
    name: 'Pickpocket',
    numbers: [2],
    worth: -0.8,
    text: (dice) => `Take any damage, and lose the best ${dice} dice left in your tray.`,
    hooks: (_, dice) => ({
      keep: (kept, { damage }) => withoutHighest(kept, damage > 0 ? dice : 0),
    }),
  },
  spores: {
    name: 'Spores',
    numbers: [2],
    worth: -3.4,
    text: (hurt) => `Each empty cell hurts ${hurt}.`,
    hooks: (_, hurt) => ({ block: ({ size, dice }) => ({ damage: hurt * (size - dice.length) }) }),
  },
  toll: {
    name: 'Toll',
    numbers: [2],
    worth: -2.2,
    text: (hurt) => `Each throw into the bucket hurts ${hurt}.`,
    hooks: (_, hurt) => ({ round: ({ throws }) => ({ damage: hurt * throws }) }),
  },
  frost: {
    name: 'Frost',
    numbers: [],
    worth: -2.8,
    text: () => 'The bucket is frozen.',
    hooks: () => ({ shutsBucket: true }),
  },
  thorns: {
    name: 'Thorns',
    numbers: [3],
    worth: -0.4,
    text: (hurt) => `A rectangle that goes over its target hurts ${hurt}.`,
    hooks: (_, hurt) => ({ block: (block) => isOver(block) && { damage: hurt } }),
  },
  charge: {
    name: 'Charge',
    numbers: [],
    worth: -1.7,
    text: () => 'The highest target as dealt strikes twice. No power moves the mark.',
    hooks: () => ({
      marks(rectangles) {
        const targets = rectangles.map(({ target }) => target)
        const highest = targets.indexOf(Math.max(...targets))
        return targets.map((_, on) => on === highest && 'Strikes twice')
      },
      // Only its shortfall, so that it makes no odds which of two traits is the villain's own.
      block: ({ sum, target }) => ({ damage: Math.max(0, target - sum) }),
    }),
  },
  riddle: {
    name: 'Riddle',
    numbers: [],
    worth: -1.7,
    text: () => 'The first rectangle takes only odd dice, and the last only even.',
    hooks: () => ({
      marks: (all) =>
        all.map((_, on) => (on === 0 ? 'Odd only' : on === all.length - 1 && 'Even only')),
      takes: ({ value }, { label }, usual) => usual && (value % 2 === 1) === (label === 'Odd only'),
    }),
  },
  twins: {
    name: 'Twins',
    numbers: [2],
    worth: 5.7,
    text: (more) => `Each die that matches another in its rectangle counts ${more} more.`,
    hooks: (_, more) => ({ sum: (block) => block.sum + more * matching(block) }),
  },
  motley: {
    name: 'Motley',
    numbers: [],
    worth: 6.0,
    text: () => 'A rectangle takes any colour, but no two dice of one colour.',
    hooks: () => ({
      suits: () => true,
      takes: (die, { there }, usual) => usual && there.every(({ colour }) => colour !== die.colour),
    }),
  },
  undertow: {
    name: 'Undertow',
    numbers: [1],
    worth: -2,
    text: (hurt) => `Each die left in your tray hurts ${hurt}.`,
    hooks: (_, hurt) => ({ round: ({ tray }) => ({ damage: hurt * tray.length }) }),
  },
  bribe: {
    name: 'Bribe',
    numbers: [5],
    worth: 3.8,
    text: (rate) => `The rectangles' score pays off their damage, ${rate} points for each 1.`,
    hooks: (_, rate) => ({
      round({ score, damage }) {
        const paid = Math.min(damage, Math.floor(score / rate))
        return paid > 0 && { score: -rate * paid, damage: -paid }
      },
    }),
  },
  knell: {
    name: 'Knell',
    numbers: [7],
    worth: -1.3,
    text: (hurt) => `An unblocked rectangle hurts ${hurt}, however near or far it is.`,
    hooks: (_, hurt) => ({
      block: (block) => !isBlocked(block) && { damage: hurt - (block.target - block.sum) },
    }),
  },
  level: {
    name: 'Level',
    numbers: [3],
    worth: -1.1,
    text: (hurt) => `An odd sum hurts ${hurt}, unless it meets its target exactly.`,
    hooks: (_, hurt) => ({
      block: (block) => block.sum % 2 === 1 && !isExact(block) && { damage: hurt },
    }),
  },
  perch: {
    name: 'Perch',
    numbers: [2],
    worth: -2.9,
    text: (hurt) => `A full rectangle of two or more cells hurts ${hurt}.`,
    hooks: (_, hurt) => ({
      block: ({ size, dice }) => size > 1 && dice.length === size && { damage: hurt },
    }),
  },
} satisfies Record<string, EffectEntry>
