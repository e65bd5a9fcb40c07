import { expect, test } from 'vitest'
import { HERO_CARDS } from '../adventure/first/heroes'
import { apply } from '../run'
import { played, resultOf, roundWith } from '../testing/rounds'
import { SEED, after, opened } from '../testing/runs'
import { viewOf } from '../view'
import { FIRST_BOOK } from './books/first'
import { cardOf } from './cards'

// A power with its numbers, its sentence, and rounds with what they come to.
// prettier-ignore
const CASES = [
  [['brace', 3], 'Lower a target by 3, but not below 1.',
    [{ attack: 'r2:9 b1:2', moves: '*0' }, { attack: 'r2:6 b1:2' }],
    [{ attack: 'r2:9 b1:2', moves: '*1' }, { attack: 'r2:9 b1:1' }]],
  [['split'], 'Split a die into two black halves, rounded up.',
    [{ dice: 'r5 b1', moves: '*r5' }, { tray: 'b1 k3 k3' }]],
  [['flip'], 'Turn a die upside down: a 1 becomes a 6.',
    [{ dice: 'r1 b4', moves: '*r1' }, { tray: 'b4 r6' }],
    [{ dice: 'r1 b4', moves: 'r1+b4 *k2' }, { tray: 'k5' }]],
  [['flood', 2], 'Turn a target blue and lower it by 2, not below 1.',
    [{ dice: 'r3 k2 b1', attack: 'r3:9', moves: 'r3>0 k2>0 *0' }, { attack: 'b3:7', sums: [2], tray: 'b1 r3' }]],
  [['leap', 5, 2], 'One target falls 5, not below 1. Another rises 2.',
    [{ attack: 'r2:9 b1:2 g2:8', moves: '*2,1' }, { attack: 'r2:9 b1:4 g2:3' }]],
  [['swarm', 1], 'Raise every unplaced die of one colour by 1, up to 6.',
    [{ dice: 'r1 r2 r4 r6 b1', attack: 'r1:1', moves: 'r1>0 *r6' }, { tray: 'b1 r3 r5 r6', sums: [1] }]],
  [['hex', 1], 'Turn a coloured die black, and raise it by 1, up to 6.',
    [{ dice: 'r3 b6', moves: '*r3' }, { tray: 'b6 k4' }],
    [{ dice: 'r3 b6', moves: '*b6' }, { tray: 'k6 r3' }]],
  [['sync'], 'Make one die show the number of another.',
    [{ dice: 'r1 b6', moves: '*r1,b6' }, { tray: 'b6 r6' }]],
]

test.each(CASES)('%j: %s', ([id, ...numbers], sentence, ...rounds) => {
  expect(cardOf(FIRST_BOOK, { id, numbers }).text).toBe(sentence)
  for (const [round, result] of rounds) {
    expect(resultOf({ ...round, power: [id, ...numbers] })).toMatchObject(result)
  }
})

test('every power has its case and its hero', () => {
  const ids = Object.keys(FIRST_BOOK.powers)
  expect(CASES.map(([[id]]) => id)).toEqual(ids)
  expect(new Set(HERO_CARDS.map(({ power }) => power.id))).toEqual(new Set(ids))
})

test('a power is used once a round, and comes back with an undo or a reset', () => {
  const run = played(roundWith({ dice: 'r1 b2', power: 'flip' }), '*r1')
  expect(viewOf(run).power).toMatchObject({ used: true, uses: [] })
  expect(apply(run, { power: { dice: [1], on: [] } }, SEED).message).toBe(
    'Flip has been used in this round',
  )
  for (const back of [{ undo: true }, { reset: true }]) {
    expect(viewOf(after(run, back)).power.uses.map(({ made }) => made[0].value)).toEqual([6, 5])
  }
})

test.each([
  ['flip', { dice: [], on: [0] }, 'Flip is used on 1 die'],
  ['sync', { dice: [0, 0], on: [] }, 'Synchronise is used on 2 different dice'],
  ['sync', { dice: [0, 1], on: [] }, 'Synchronise would do nothing there'],
  ['hex', { dice: [7], on: [] }, 'There is no die 7'],
  ['leap', { dice: [], on: [0, 4] }, 'There is no rectangle 4'],
])('%s on %j is refused', (power, use, message) => {
  const run = roundWith({ dice: 'r2 b2', attack: 'r1:4 b1:4', power })
  expect(apply(run, { power: use }, SEED).message).toBe(message)
})

test('a Classic hero has no power', () => {
  expect(apply(opened(), { power: { dice: [0], on: [] } }, SEED).message).toBe(
    'This hero has no power',
  )
})
