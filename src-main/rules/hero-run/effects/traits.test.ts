import { expect, test } from 'vitest'
import { BOSSES, TRAIT_OF } from '../adventure/first/acts'
import { apply } from '../run'
import { moveFor, resultOf, roundWith } from '../testing/rounds'
import { SEED } from '../testing/runs'
import { viewOf } from '../view'
import { FIRST_BOOK } from './books/first'
import { cardOf } from './cards'

// A trait with its numbers, its sentence, and rounds with what they come to.
// prettier-ignore
const CASES = [
  [['melt', 3], 'A six melts, and counts as 3.',
    [{ dice: 'r6 r5', attack: 'r2:11', moves: 'r6>0 r5>0' }, { sums: [8], damage: 3, acted: ['melt'] }]],
  [['pickpocket', 2], 'Take any damage, and she steals the best 2 dice left in your tray.',
    [{ dice: 'r3 b6 g5 y1', attack: 'r1:4', moves: 'r3>0' }, { kept: 'y1', acted: ['pickpocket'] }],
    [{ dice: 'r4 b6 g5 y1', attack: 'r1:4', moves: 'r4>0' }, { kept: 'b6 g5 y1', acted: [] }]],
  [['spores', 2], 'Each empty cell hurts 2.',
    [{ dice: 'r6 b1', attack: 'r3:6 b1:1', moves: 'r6>0 b1>1' }, { damage: 4 }]],
  [['toll', 2], 'Each throw into the bucket hurts 2.',
    [{ dice: 'r6 b2 g4', attack: 'y1:4', moves: 'r6+b2 k4+g4 k4>0' }, { damage: 4 }]],
  [['frost'], 'The bucket is frozen.',
    [{ dice: 'r6 b2', attack: 'y1:4' }, { damage: 4 }]],
  [['thorns', 3], 'A rectangle that goes over its target hurts 3.',
    [{ dice: 'r6 b4', attack: 'r1:2 b1:4', moves: 'r6>0 b4>1' }, { damage: 3, score: 14 }]],
  [['charge'], 'The highest target as dealt strikes twice. No power moves the mark.',
    [{ dice: 'b4', attack: 'r1:2 b2:9 g2:9', moves: 'b4>1' }, { damage: 2 + 10 + 9, marks: ['', 'Strikes twice', ''] }],
    [{ attack: 'r1:5 b1:6', moves: '*1', power: ['brace', 3] }, { damage: 5 + 6 }]],
  [['riddle'], 'The first rectangle takes only odd dice, and the last only even.',
    [{ dice: 'r1 r2 k3 k4 b5', attack: 'r2:5 r2:5 r2:5' }, { takes: ['k3 r1', 'k3 k4 r1 r2', 'k4 r2'], marks: ['Odd only', '', 'Even only'] }]],
  [['bark'], 'A rectangle with an empty cell counts half its pips, rounded down.',
    [{ dice: 'r5 b5 b1', attack: 'r2:5 b2:5', moves: 'r5>0 b5>1 b1>1' }, { sums: [2, 6] }]],
  [['snatch'], 'She snatches the best die that you roll.',
    [{ dice: 'r5 b4', kept: 'g6' }, { tray: 'b4 g6' }]],
  [['collector'], 'No rectangle takes two dice with the same number.',
    [{ dice: 'r4 r4 k4 r3', attack: 'r3:9 r1:4', moves: 'r4>0' }, { takes: ['r3', 'k4 r3 r4'] }]],
  [['shell', 2], 'A die of 2 or less bounces off, and counts as 0.',
    [{ dice: 'r1 r2 r3', attack: 'r3:6', moves: 'r1>0 r2>0 r3>0' }, { sums: [3] }]],
  [['pincer', 4], 'The first and last rectangles hurt 4 more unless they are blocked.',
    [{ dice: 'r1', attack: 'r1:1 b1:2 g1:3', moves: 'r1>0' }, { damage: 2 + 3 + 4 }]],
  [['mirror'], 'A rectangle takes dice of every colour but its own, whatever a relic says.',
    [{ dice: 'r1 b2 k3', attack: 'r1:1 b1:1' }, { takes: ['b2 k3', 'k3 r1'] }],
    [{ dice: 'g1 r1', attack: 'g1:1', relics: ['clover'] }, { takes: ['r1'] }]],
  [['dazzle', 3], 'Each rectangle that is not met exactly hurts 3 more.',
    [{ dice: 'r5 b4 g3', attack: 'r1:4 b1:4 g1:4', moves: 'r5>0 b4>1 g3>2' }, { damage: 3 + 1 + 3 }]],
  [['rout', 2], 'Unblocked rectangles hurt more and more: 2 extra, then 4, then 6.',
    [{ dice: 'y1', attack: 'r1:1 b1:1 g1:1 y1:1', moves: 'y1>3' }, { damage: 3 + 12 }]],
  [['rust'], 'The bucket gives the lower of its two dice, unless a relic changes that.',
    [{ dice: 'r6 b2', moves: 'r6+b2' }, { tray: 'k2' }]],
  [['eclipse'], 'Dice count upside down: a 1 as 6, and a 6 as 1.',
    [{ dice: 'r1 b6 g3', attack: 'r1:1 b1:1 g1:1', moves: 'r1>0 b6>1 g3>2' }, { sums: [6, 1, 4] }]],
]

test.each(CASES)('%j: %s', ([id, ...numbers], sentence, ...rounds) => {
  expect(cardOf(FIRST_BOOK, { id, numbers }).text).toBe(sentence)
  for (const [round, result] of rounds) {
    expect(resultOf({ ...round, traits: [[id, ...numbers]] })).toMatchObject(result)
  }
})

test('every trait has its case, and a villain or a boss', () => {
  const ids = Object.keys(FIRST_BOOK.traits)
  expect(CASES.map(([[id]]) => id)).toEqual(ids)
  expect([...Object.values(TRAIT_OF), ...BOSSES.flatMap(({ traits }) => traits)]).toEqual(ids)
})

test('a move that a trait forbids is refused in its words', () => {
  const refusal = (trait, word) => {
    const run = roundWith({ dice: 'r2 b2', attack: 'r1:1 b1:1', traits: [trait] })
    return apply(run, moveFor(run, word), SEED).message
  }
  expect(refusal('frost', 'r2+b2')).toBe('Frost has shut the bucket for this round')
  expect(refusal('riddle', 'r2>0')).toBe(
    'The first rectangle takes only odd dice, and the last only even',
  )
  expect(refusal('mirror', 'r2>0')).toBe(
    'A rectangle takes dice of every colour but its own, whatever a relic says',
  )
  expect(viewOf(roundWith({ dice: 'r2 b2', attack: 'g1:1', traits: ['frost'] }))).toMatchObject({
    noBucket: 'Frost has shut the bucket for this round',
    end: { canPlace: false },
  })
})

// prettier-ignore
test.each([
  ['gnarl', { dice: 'r6 r6', attack: 'r3:8', moves: 'r6>0 r6>0' }, { sums: [6] }],
  ['magpie', { dice: 'r6 r3 r3', attack: 'r3:8', moves: 'r3>0' }, { tray: 'r3', takes: [''] }],
  ['clack', { dice: 'r1', attack: 'r1:1 b1:1', moves: 'r1>0' }, { sums: [0, 0], acted: ['shell', 'pincer'] }],
  ['lantern', { dice: 'b3 r4', attack: 'r1:3 b1:3', moves: 'b3>0 r4>1' }, { sums: [3, 4], acted: ['dazzle'] }],
  ['regent', { dice: 'g6 g2', attack: 'r1:4', moves: 'g6+g2 k2>0' }, { sums: [2], acted: ['rout'] }],
  ['umbra', { dice: 'r1 r2', attack: 'r2:11', moves: 'r1>0 r2>0' }, { damage: 0 }],
])('the boss %s plays by all its traits', (id, round, result) => {
  const { traits } = BOSSES.find((boss) => boss.id === id)
  expect(resultOf({ ...round, traits })).toMatchObject(result)
})
