import { expect, test } from 'vitest'
import { RELIC_LIST } from '../../adventure/first/relics'
import { endRound } from '../../end-round'
import { played, resultOf, roundWith } from '../../testing/rounds'
import { after } from '../../testing/runs'
import { viewOf } from '../../view'
import { FIRST_BOOK } from '../books/first'
import { cardOf } from '../cards'

/** Red is met exactly, blue is 2 over, green is 2 short and yellow is empty: 15 points and 5 damage. */
const MIXED = { dice: 'r4 b6 g3', attack: 'r1:4 b1:4 g1:5 y1:3', moves: 'r4>0 b6>1 g3>2' }
const TWO_EXACT = { dice: 'r4 b2', attack: 'r1:4 b1:2 y2:7', moves: 'r4>0 b2>1' }
const TWO_THROWS = { dice: 'r1 r3 b2 b4', moves: 'r1+r3 b2+b4' }

// A relic with its numbers, its sentence, and rounds with what they come to.
// prettier-ignore
const CASES = [
  [['needle', 2], 'An exact block heals 2.', [MIXED, { heal: 2 }], [TWO_EXACT, { heal: 4 }]],
  [['bullseye', 4], 'An exact block scores 4 times its target.', [MIXED, { score: 15 + 12 }]],
  [['feather', 2], 'A rectangle with dice that is up to 2 short is met exactly.',
    [MIXED, { sums: [4, 6, 5, 0] }], [{ dice: 'r1', attack: 'r1:4 b1:1', moves: 'r1>0' }, { sums: [1, 0] }]],
  [['scales', 2, 5], '2 or more exact blocks shield you from 5 damage.', [MIXED, { damage: 5 }], [TWO_EXACT, { damage: 2 }]],
  [['thimble', 4], 'Each exact block leaves you a black 4.', [MIXED, { kept: 'k4' }], [TWO_EXACT, { kept: 'k4 k4' }]],
  [['abacus', 1, 5], 'Each exact block adds 1 to a shield for all later rounds, up to 5.',
    [MIXED, { damage: 5 }], [{ ...MIXED, grown: 3 }, { damage: 2 }]],
  [['ladle', 2], 'The bucket adds 2, up to 6.', [{ dice: 'r1 r4 b5 b6', moves: 'r1+r4 b5+b6' }, { tray: 'k4 k6' }]],
  [['lodestone', 1], 'The bucket gives 1 more than the higher of its two dice, up to 6, even against Rust.',
    [{ dice: 'r1 r4 b1 b6', moves: 'r1+r4 b1+b6' }, { tray: 'k5 k6' }]],
  [['kettle', 2], 'Each throw into the bucket heals 2.', [TWO_THROWS, { heal: 4 }]],
  [['cauldron', 1], 'Two dice no more than 1 apart leave the bucket as their sum, up to 6, even against Rust.',
    [{ dice: 'r2 b3 g4 y4 r1 b3', moves: 'r2+b3 g4+y4 r1+b3' }, { tray: 'k2 k5 k6' }]],
  [['soot', 1], 'Black dice count 1 more.', [{ dice: 'r2 k2', attack: 'r2:9', moves: 'r2>0 k2>0' }, { sums: [5] }]],
  [['sieve', 2, 6], '2 or more throws in a round leave you a black 6.',
    [TWO_THROWS, { kept: 'k2 k3 k6' }], [{ dice: 'r1 r3', moves: 'r1+r3' }, { kept: 'k2' }]],
  [['acorn', 2], 'Dice left in your tray grow by 2, up to 6.', [{ dice: 'r1 b5' }, { kept: 'b6 r3' }]],
  [['quilt', 1, 4], 'Each die left in your tray shields you from 1 damage, up to 4.',
    [{ dice: 'r1 r1', attack: 'b1:6' }, { damage: 4 }], [{ dice: 'r1 r1 r1 r1 r1', attack: 'b1:6' }, { damage: 2 }],
    [{ dice: 'r1 r1', attack: 'b1:1' }, { damage: 0, heal: 0 }]],
  [['cheese', 2], 'A die kept from an earlier round counts 2 more.',
    [{ dice: 'r3', kept: 'b3', attack: 'r1:6 b1:6', moves: 'r3>0 b3>1' }, { sums: [3, 5] }]],
  [['piggy', 3], 'Each pip left in your tray scores 3, even if it is then stolen.', [{ dice: 'r2 b5' }, { score: 21 }]],
  [['nest', 4, 3], 'Leave 4 or more dice in your tray to heal 3.', [{ dice: 'r1 r1 r1' }, { heal: 0 }], [{ dice: 'r1 r1 r1 r1' }, { heal: 3 }]],
  [['coal', 5], 'The lowest die left in your tray becomes a black 5.', [{ dice: 'r4 b1' }, { kept: 'k5 r4' }], [{}, { kept: '' }]],
  [['hammer', 5], 'A rectangle that goes over its target scores 5 times as much.', [MIXED, { score: 15 + 32 }]],
  [['fang', 3], 'A rectangle that goes over its target heals 3.', [MIXED, { heal: 3 }], [TWO_EXACT, { heal: 0 }]],
  [['umbrella', 2], 'Each pip over a target shields you from 2 damage.', [MIXED, { damage: 1 }]],
  [['crown', 2], 'A six counts 2 more.', [MIXED, { sums: [4, 8, 3, 0] }]],
  [['drum', 1], 'A rectangle with every cell filled counts 1 more.',
    [{ dice: 'r3 b3', attack: 'r1:6 b2:6', moves: 'r3>0 b3>1' }, { sums: [4, 3] }]],
  [['boomerang', 5], 'A rectangle that goes over its target leaves you a black 5.', [MIXED, { kept: 'k5' }], [TWO_EXACT, { kept: '' }]],
  [['ruby', 2], 'Red dice count 2 more.', [MIXED, { sums: [6, 6, 3, 0] }]],
  [['pearl', 5], 'A blocked blue rectangle heals 5.', [MIXED, { heal: 5 }], [{ dice: 'b3', attack: 'b1:4', moves: 'b3>0' }, { heal: 0 }]],
  [['clover', 1], 'Green dice go on any colour, and count 1 more.', [MIXED, { sums: [4, 6, 4, 0] }], [{ dice: 'g3 b3', attack: 'r1:3' }, { takes: ['g3'] }]],
  [['sunflower', 5], 'In a fight, yellow dice never roll lower than 5.', [{ dice: 'y1 y6 r1', kept: 'y2' }, { tray: 'r1 y2 y5 y6' }]],
  [['prism', 4], 'A die of 4 or less goes on any colour.', [{ dice: 'b4 b5', attack: 'r1:3' }, { takes: ['b4'] }]],
  [['banner', 2, 2], 'A rectangle with 2 or more dice of its own colour counts 2 more.',
    [{ dice: 'r1 r2 b1 k2', attack: 'r3:9 b2:9', moves: 'r1>0 r2>0 b1>1 k2>1' }, { sums: [5, 3] }]],
  [['glass', 3, 2], 'A round scores 3 times as much, but any damage is 2 more.',
    [MIXED, { score: 45, damage: 7 }], [{ dice: 'r4', attack: 'r1:4', moves: 'r4>0' }, { score: 12, damage: 0 }]],
  [['laurel', 25, 200], "Each rectangle that you block adds 25% to later rounds' scores, up to 200%.",
    [MIXED, { score: 15 }], [{ ...MIXED, grown: 75 }, { score: 26 }]],
  [['mask', 1, 3], 'Every die counts 1 more, but every round hurts 3, which no shield stops.', [MIXED, { sums: [5, 7, 4, 0], damage: 4 + 3 }]],
  [['candle', 2], 'At half health or less, every die counts 2 more.',
    [{ ...MIXED, health: 21 }, { sums: [4, 6, 3, 0] }], [{ ...MIXED, health: 20 }, { sums: [6, 8, 5, 0] }]],
]

test.each(CASES)('%j: %s', ([id, ...numbers], sentence, ...rounds) => {
  expect(cardOf(FIRST_BOOK, { id, numbers }).text).toBe(sentence)
  for (const [round, result] of rounds) {
    expect(resultOf({ ...round, relics: [[id, ...numbers]] })).toMatchObject(result)
  }
})

test('every relic has its case', () => {
  expect(CASES.map(([[id]]) => id)).toEqual(RELIC_LIST)
})

test.each([
  [['abacus', 1, 5], 0, 'Shield 2'],
  [['abacus', 1, 5], 4, 'Shield 5'],
  [['laurel', 25, 200], 25, '+75%'],
  [['laurel', 25, 200], 175, '+200%'],
])('%j grows from %i to %s', (relic, grown, shown) => {
  const run = played(roundWith({ ...TWO_EXACT, relics: [relic], grown }), TWO_EXACT.moves)
  expect(viewOf(after(run, { end: true })).seats[0].relics[0].grown).toBe(shown)
})

test('relics combine in one order, wherever they are carried', () => {
  const relics = [
    ['glass', 3, 2],
    ['bullseye', 4],
    ['feather', 2],
    ['ruby', 2],
  ]
  const round = { dice: 'r2', attack: 'r1:6', moves: 'r2>0' }
  const result = { score: 72, acted: ['ruby', 'feather', 'bullseye', 'glass'] }
  expect(resultOf({ ...round, relics })).toMatchObject(result)
  expect(resultOf({ ...round, relics: relics.toReversed() })).toMatchObject(result)
})

test('healing stops at the maximum, and does not save a hero from a fatal round', () => {
  const round = { ...MIXED, relics: [['pearl', 9]] }
  expect(resultOf({ ...round, health: 38 }).heal).toBe(7)
  const fatal = after(played(roundWith({ ...round, health: 5 }), round.moves), { end: true })
  expect(fatal.seats[0]).toMatchObject({ status: 'dead', health: 0 })
})

// prettier-ignore
test.each([
  ['Umbrella does not stop the Mask', { relics: [['mask', 1, 4], 'umbrella'], dice: 'r6', attack: 'r1:1', moves: 'r6>0' }, { damage: 4 }],
  ['nor does the Quilt', { relics: [['mask', 1, 4], 'quilt'], dice: 'r1 r1 r1 r1' }, { damage: 4 }],
  ['nor the Scales', { relics: [['mask', 1, 4], 'scales'], dice: 'r1 b1', attack: 'r1:2 b1:2', moves: 'r1>0 b1>1' }, { damage: 4 }],
  ['nor the Abacus', { relics: [['mask', 1, 4], 'abacus'], grown: 6 }, { damage: 4 }],
  ['stolen pips score', { relics: [['piggy', 4]], traits: ['pickpocket'], dice: 'r2 r3', attack: 'b1:1' }, { score: 20, kept: '' }],
  ['a die that a relic leaves neither scores nor grows', { relics: ['piggy', 'acorn', ['thimble', 4]], dice: 'r2', attack: 'r1:2', moves: 'r2>0' }, { score: 2, kept: 'k4' }],
  ['Lodestone overrules Rust', { relics: [['lodestone', 1]], traits: ['rust'], dice: 'r1 r4', moves: 'r1+r4' }, { tray: 'k5' }],
  ['so does the Cauldron', { relics: [['cauldron', 2]], traits: ['rust'], dice: 'r1 r3', moves: 'r1+r3' }, { tray: 'k4' }],
])('as the cards say, %s', (_, round, result) => expect(resultOf(round)).toMatchObject(result))

test.each([
  ['at full health', 40, 'r1:4 b1:4', []],
  ['with room for 3', 37, 'r1:4 b1:4', ['needle 2', 'pearl 1']],
  ['with room for all', 20, 'r1:4 b1:4', ['needle 2', 'pearl 5', 'needle 2', 'nest 3']],
  ['in a fatal round', 3, 'r1:4 b1:4 g1:3', []],
])('%s, relics show only the healing that is had', (_, health, attack, shown) => {
  const relics = [
    ['needle', 2],
    ['pearl', 5],
    ['nest', 1, 3],
  ]
  const run = played(roundWith({ dice: 'r4 b4 y1', attack, relics, health }), 'r4>0 b4>1')
  const { rectangles, end } = viewOf(run)
  const [ended] = endRound(run).cues
  for (const round of [{ rectangles, ...end }, ended]) {
    const effects = [...round.rectangles, round].flatMap(({ effects }) => effects)
    expect(effects.map(({ id, heal }) => `${id} ${heal}`)).toEqual(shown)
  }
})
