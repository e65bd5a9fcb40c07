import { describe, expect, test } from 'vitest'
import { POWER_IDS, RELIC_IDS } from '#shared/hero-run/content'
import { deal } from '../../drawn'
import { byColour } from '../../colours'
import { apply } from '../../run'
import { facesIn, moveFor, played, resultOf, roundWith, spelt } from '../../testing/rounds'
import { SEED } from '../../testing/runs'
import { viewOf } from '../../view'
import { cardOf, effectOf, faultInNumbers, upgradeOf } from '../cards'
import { FIRST_BOOK } from './first'
import { SECOND_BOOK } from './second'

/** Red is met exactly, blue is 2 over, green is 2 short and yellow is empty: 15 points and 5 damage. */
const MIXED = { dice: 'r4 b6 g3', attack: 'r1:4 b1:4 g1:5 y1:3', moves: 'r4>0 b6>1 g3>2' }
/** A pair in red, a run in blue and two odd dice in green, each 2 short: 19 points and 6 damage. */
const SHAPES = {
  dice: 'r2 r2 b4 b5 g1 g5',
  attack: 'r2:6 b2:11 g3:8',
  moves: 'r2>0 r2>0 b4>1 b5>1 g1>2 g5>2',
}

// An effect with its numbers, its sentence, and rounds with what they come to.
// prettier-ignore
const CASES = {
  traits: [
    [['pickpocket', 2], 'Take any damage, and lose the best 2 dice left in your tray.', [{ dice: 'r1 b5 g6', attack: 'y1:1' }, { kept: 'r1' }]],
    [['mirror'], 'A rectangle takes dice of every colour but its own.', [{ dice: 'r1 b2 k3', attack: 'r1:1' }, { takes: ['b2 k3'] }]],
    [['rust'], 'The bucket gives the lower of its two dice.', [{ dice: 'r1 b5', moves: 'r1+b5' }, { tray: 'k1' }]],
    [['twins', 2], 'Each die that matches another in its rectangle counts 2 more.', [SHAPES, { sums: [8, 9, 6] }]],
    [['motley'], 'A rectangle takes any colour, but no two dice of one colour.', [{ dice: 'r1 b2 b3 k4', attack: 'g3:9', moves: 'b2>0' }, { takes: ['k4 r1'] }]],
    [['undertow', 2], 'Each die left in your tray hurts 2.', [{ dice: 'r1 b2 g3', attack: 'r1:1', moves: 'r1>0' }, { damage: 4 }]],
    [['bribe', 4], "The rectangles' score pays off their damage, 4 points for each 1.", [MIXED, { score: 3, damage: 2 }], [{ dice: 'r6', attack: 'r1:1 b1:1', moves: 'r6>0' }, { score: 7, damage: 0 }]],
    [['knell', 6], 'An unblocked rectangle hurts 6, however near or far it is.', [MIXED, { damage: 12 }], [{ attack: 'r4:20' }, { damage: 6 }]],
    [['level', 3], 'An odd sum hurts 3, unless it meets its target exactly.', [{ dice: 'r3 b3 g3 y2', attack: 'r1:3 b1:2 g1:4 y1:1', moves: 'r3>0 b3>1 g3>2 y2>3' }, { damage: 1 + 6 }]],
    [['perch', 2], 'A full rectangle of two or more cells hurts 2.', [SHAPES, { damage: 6 + 4 }], [MIXED, { damage: 5 }]],
    [['rings', 3], 'A die kept from an earlier round counts 3 more.', [{ dice: 'r1', kept: 'b1', attack: 'r1:5 b1:5', moves: 'r1>0 b1>1' }, { sums: [1, 4] }]],
    [['night'], 'You roll no yellow dice.', [{ dice: 'r1 y5 y6', kept: 'y2' }, { tray: 'r1 y2' }]],
    [['bloat', 5, 2], 'Each die of 5 or more that you place hurts 2.', [SHAPES, { damage: 6 + 4 }]],
    [['tongue'], 'The first rectangle takes only dice kept from an earlier round.', [{ dice: 'r6 k6', kept: 'r1 b2', attack: 'r1:1 r1:1' }, { takes: ['r1', 'k6 r1 r6'], marks: ['Kept dice only', ''] }]],
    [['harmony', 1], 'A rectangle takes only dice within 1 of each other.', [{ dice: 'r2 r3 r4 r4 r5', attack: 'r3:9', moves: 'r3>0 r4>0' }, { takes: ['r4'] }]],
    [['descant', 2], 'Each number from 1 to 6 that no placed die shows hurts 2.', [SHAPES, { damage: 6 + 4 }]],
    [['cogs', 4], 'A rectangle whose dice make a run, such as 3 and 4, counts 4 more.', [SHAPES, { sums: [4, 13, 6] }], [{ dice: 'r1 r3 r3', attack: 'r3:9', moves: 'r1>0 r3>0 r3>0' }, { sums: [7] }]],
    [['midnight', 4, 3], 'After the first 4, each die that you place hurts 3.', [SHAPES, { damage: 6 + 6 }], [MIXED, { damage: 5 }]],
    [['ward'], 'The highest target as dealt takes no black dice.', [{ dice: 'r1 k2', attack: 'r1:3 r1:5' }, { takes: ['k2 r1', 'r1'], marks: ['', 'No black'] }]],
    [['barb', 4], 'The lowest target as dealt hurts 4 more unless it is met exactly.', [MIXED, { damage: 9, marks: ['', '', '', 'Exact, or +4'] }], [{ dice: 'r2', attack: 'r1:2 b1:3', moves: 'r2>0' }, { damage: 3 }]],
    [['weary', 2], 'Dice left in your tray drop by 2, and are lost below 1.', [{ dice: 'r2 b3 k6' }, { kept: 'b1 k4' }]],
  ],
  relics: [
    [['lodestone', 1], 'The bucket adds 1 for each pip between its two dice, up to 6.', [{ dice: 'r1 r3 b2 b2 g2 g6', moves: 'r1+r3 b2+b2 g2+g6' }, { tray: 'k2 k4 k6' }]],
    [['cauldron', 1], 'Two dice no more than 1 apart leave the bucket doubled, up to 6.', [{ dice: 'r2 b3 g4 y4 r1 b3', moves: 'r2+b3 g4+y4 r1+b3' }, { tray: 'k2 k4 k6' }]],
    [['mask', 1, 3], 'Every die counts 1 more, but every round hurts 3.', [MIXED, { sums: [5, 7, 4, 0], damage: 4 + 3 }]],
    [['coal', 6, 2], 'The lowest 2 dice left in your tray each become a black 6.', [{ dice: 'r1 b2 g3' }, { kept: 'g3 k6 k6' }]],
    [['flag', 6], 'One rectangle with no dice hurts 6 less.', [MIXED, { damage: 2 }], [{ attack: 'r1:3 b2:9' }, { damage: 6 }], [SHAPES, { damage: 6 }]],
    [['purse', 60, 4], 'Each 60 points that you hold shield you from 1 damage, up to 4.', [{ ...MIXED, score: 179 }, { damage: 3 }], [{ ...MIXED, score: 900 }, { damage: 1 }]],
    [['cherries', 2], 'A rectangle with two dice of one number counts 2 more.', [SHAPES, { sums: [6, 9, 6] }]],
    [['ladder', 2], 'A rectangle whose dice make a run, such as 3 and 4, heals 2.', [SHAPES, { heal: 2 }], [MIXED, { heal: 0 }]],
    [['sock', 3], 'A rectangle of two or more dice, all odd, counts 3 more.', [SHAPES, { sums: [4, 9, 9] }], [MIXED, { sums: [4, 6, 3, 0] }]],
    [['sling', 3], 'A one counts 3 more.', [SHAPES, { sums: [4, 9, 9] }]],
    [['keys', 4, 5], 'Place 4 different numbers to shield you from 5 damage.', [SHAPES, { damage: 1 }], [MIXED, { damage: 5 }]],
    [['tambourine', 10], 'Each die that matches another in its rectangle scores 10.', [SHAPES, { score: 19 + 20 }]],
    [['can', 1], 'Pips over a target spill into the next rectangle, and 1 more with them.', [MIXED, { sums: [4, 6, 6, 2] }]],
    [['domino', 2], 'An exact block adds 2 to the next rectangle.', [MIXED, { sums: [4, 8, 3, 0] }]],
    [['yoke', 2], 'The first 2 throws of a round each give two dice back.', [{ dice: 'r1 r1 b3 b3 g5 g5', moves: 'r1+r1 b3+b3 g5+g5' }, { tray: 'k1 k1 k3 k3 k5' }]],
    [['trowel', 3], 'The highest target of under 4 cells gains a cell, and is 3 lower.', [{ attack: 'r4:20 b2:11 g1:5' }, { attack: 'r4:20 b3:8 g1:5' }]],
    [['hourglass', 2], 'Your power can be used 2 times a round.', [{ attack: 'r3:15', power: ['brace', 4], moves: '*0 *0' }, { attack: 'r3:7' }]],
    [['tortoise', 5], "After the first 5, a round's damage is halved, rounded up.", [{ attack: 'r4:20' }, { damage: 13 }], [MIXED, { damage: 5 }]],
    [['palette', 1], 'Red and yellow share rectangles, as do blue and green, and a mix counts 1 more.', [{ dice: 'r1 y2 y3 g4 g5', attack: 'r3:9 b2:9', moves: 'r1>0 y2>0 g4>1' }, { sums: [4, 4], takes: ['y3', 'g5'] }]],
    [['yoyo', 2], 'The highest 2 dice that you place are kept for the next round too.', [MIXED, { kept: 'b6 r4' }]],
    [['lens', 4], 'A die of 4 or less, alone in a rectangle, counts its number twice.', [MIXED, { sums: [8, 6, 6, 0] }], [SHAPES, { sums: [4, 9, 6] }]],
  ],
  powers: [
    [['split', 2], 'Split a die into two black halves, rounded up, then raise each by 2, up to 6.', [{ dice: 'r5', moves: '*r5' }, { tray: 'k5 k5' }]],
    [['flip', 3], 'Turn a die upside down and black, then raise it by 3, up to 6.', [{ dice: 'r5', moves: '*r5' }, { tray: 'k5' }]],
    [['sync', 1], 'Make one die show the number of another and turn black, then raise it by 1, up to 6.', [{ dice: 'r1 b4', moves: '*r1,b4' }, { tray: 'b4 k5' }]],
    [['bristle', 2], 'Raise every unplaced die of one number by 2, up to 6.', [{ dice: 'r1 b1 g5', moves: '*r1' }, { tray: 'b3 g5 r3' }]],
    [['copy', 4], 'Copy a die of 4 or less.', [{ dice: 'r4 b5', moves: '*r4' }, { tray: 'b5 r4 r4' }]],
    [['copy', 6], 'Copy any die.', [{ dice: 'k6', moves: '*k6' }, { tray: 'k6 k6' }]],
    [['kindle', 3], 'Turn a die red, and raise it by 3, up to 6.', [{ dice: 'b2', moves: '*b2' }, { tray: 'r5' }]],
    [['tide', 2], 'Lower every target of one colour by 2, not below 1.', [{ attack: 'r1:2 b1:5 r2:9', moves: '*2' }, { attack: 'r1:1 b1:5 r2:7' }]],
    [['hop', 1], 'Swap the colours of two rectangles, and lower each by 1, not below 1.', [{ dice: 'r3', attack: 'r1:4 b2:9', moves: 'r3>0 *0,1' }, { attack: 'b1:3 r2:8', tray: 'r3' }]],
    [['muster'], 'Turn every unplaced die of one number black.', [{ dice: 'r4 b4 g5', moves: '*r4' }, { tray: 'g5 k4 k4' }]],
    [['muster', 2], 'Turn every unplaced die of one number black, then raise each by 2, up to 6.', [{ dice: 'r3 b3', moves: '*r3' }, { tray: 'k5 k5' }]],
    [['jinx'], 'Swap two targets.', [{ attack: 'r1:4 b2:9', moves: '*0,1' }, { attack: 'r1:9 b2:4' }]],
    [['jinx', 1], 'Swap two targets, and lower each by 1, not below 1.', [{ attack: 'r1:4 b2:9', moves: '*0,1' }, { attack: 'r1:8 b2:3' }]],
    [['wind', 2], 'Raise two dice by 2 each, up to 6.', [{ dice: 'r1 b3', moves: '*b3,r1' }, { tray: 'b5 r3' }]],
  ],
}

describe.each(Object.entries(CASES))('%s', (kind, cases) => {
  test.each(cases)('%j: %s', (effect, sentence, ...rounds) => {
    const [id, ...numbers] = effect
    expect(cardOf(SECOND_BOOK, { id, numbers }).text).toBe(sentence)
    const given = kind === 'powers' ? { power: effect } : { [kind]: [effect] }
    for (const [round, result] of rounds)
      expect(resultOf({ ...round, ...given, edition: 2 })).toMatchObject(result)
  })

  test("each has a case here, or is the first edition's word for word", () => {
    const untested = Object.entries(SECOND_BOOK[kind]).filter(([id, { text, hooks }]) => {
      const old = FIRST_BOOK[kind][id]
      return !cases.some(([[each]]) => each === id) && (old?.text !== text || old.hooks !== hooks)
    })
    expect(untested.map(([id]) => id)).toEqual([])
  })
})

test.each([...RELIC_IDS, ...POWER_IDS])('%s has an upgraded form that reads differently', (id) => {
  const [plain, better] = [effectOf, upgradeOf].map((form) => form(SECOND_BOOK, id))
  expect([plain, better].map(faultInNumbers)).toEqual([undefined, undefined])
  const [before, after] = [plain, better].map((each) => cardOf(SECOND_BOOK, each))
  expect(after.name).toBe(`${before.name}+`)
  expect(after.text).not.toBe(before.text)
})

// prettier-ignore
test.each([
  ["a shield stops the Mask's damage", { relics: [['mask', 1, 4], ['quilt', 1, 4]], dice: 'r1 r1 r1' }, { damage: 1 }, { damage: 4 }],
  ['Rust acts, and then the Lodestone', { relics: [['lodestone', 1]], traits: ['rust'], dice: 'r1 r4', moves: 'r1+r4' }, { tray: 'k4' }, { tray: 'k5' }],
  ['Rust acts, and then the Cauldron', { relics: [['cauldron', 2]], traits: ['rust'], dice: 'r1 r3', moves: 'r1+r3' }, { tray: 'k2' }, { tray: 'k4' }],
  ['False Light acts, and then the Clover', { relics: ['clover'], traits: ['mirror'], dice: 'g1 r2', attack: 'g1:1' }, { takes: ['g1 r2'] }, { takes: ['r2'] }],
  ['a Prism is no answer to a Riddle', { relics: [['prism', 4]], traits: ['riddle'], dice: 'g1 g2', attack: 'r1:1' }, { takes: ['g1'] }, { takes: ['g1'] }],
])('%s', (_, round, second, first) => {
  expect(resultOf({ ...round, edition: 2 })).toMatchObject(second)
  expect(resultOf({ ...round, edition: 1 })).toMatchObject(first)
})

test.each([
  [1, 'r5 r6'],
  [2, 'r1 r2'],
])('under an Eclipse, the storage of edition %i keeps %s', (edition, tray) => {
  const run = roundWith({ traits: ['eclipse'], edition })
  const seats = [{ ...run.seats[0], storage: byColour(() => 2), kept: facesIn('r2 r6') }]
  const rolls = { ...byColour(() => []), red: [1, 5] }
  const { state } = deal({ ...run, seats }, { villain: run.turn.villain, rectangles: [], rolls })
  expect(spelt(viewOf(state).tray)).toBe(tray)
})

test('the Hourglass counts the uses that are left, and a Yoke throw can be reset', () => {
  const run = roundWith({
    dice: 'r1 r3',
    attack: 'r4:20',
    relics: [['hourglass', 2], 'yoke'],
    edition: 2,
  })
  expect(['', '*0', '*0 *0'].map((moves) => viewOf(played(run, moves)).power.left)).toEqual([
    2, 1, 0,
  ])
  expect(apply(played(run, '*0 *0'), moveFor(run, '*0'), SEED).ok).toBe(false)
  expect(viewOf(played(run, 'r1+r3')).canReset).toBe(true)
})

test.each([
  ['charge', 'spores'],
  ['spores', 'charge'],
])('%s with %s doubles the shortfall alone', (...ids) => {
  const traits = ids.map((id) => (id === 'spores' ? [id, 2] : id))
  const round = { traits, dice: 'r3', attack: 'r2:8', moves: 'r3>0', edition: 2 }
  expect(resultOf(round).damage).toBe(2 * 5 + 2)
})

test('an upgraded Umbrella shields more, however far over a rectangle goes', () => {
  const round = { dice: 'r6 r6', attack: 'r2:2 b4:24', moves: 'r6>0 r6>0', edition: 2 }
  const [plain, better] = [effectOf, upgradeOf].map(
    (form) =>
      resultOf({ ...round, relics: [['umbrella', ...form(SECOND_BOOK, 'umbrella').numbers]] })
        .damage,
  )
  expect(better).toBeLessThan(plain)
})
