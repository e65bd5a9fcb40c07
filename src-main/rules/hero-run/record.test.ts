import { describe, expect, test } from 'vitest'
import { runMove } from '#shared/hero-run/schema'
import { runEntry, runSetup, standing } from './record'
import { replay, startRun } from './run'
import { rect, setupOf, testHero, valueOf } from './testing/runs'
import { viewOf } from './view'

const deal = {
  villain: { id: 'retired', name: 'Old Foe', leanings: ['red'] },
  rectangles: [rect('red', 3, 10), rect('blue', 4, 7)],
  rolls: { red: [5, 2], blue: [5, 1], green: [3, 6], yellow: [3, 3], black: [] },
}
const offers = [{ kind: 'black' }, { kind: 'space', colour: 'red' }, { kind: 'health' }]
const ended = [{ deal }, { place: 0, on: 0 }, { end: true, offers }]
const played = (entries, heroes = [testHero()]) =>
  entries.reduce((run, entry) => valueOf(replay(run, entry)).state, startRun(setupOf(heroes)))
const dealWith = (changes) => ({ deal: { ...deal, ...changes } })

test('a record needs neither its hero nor its villain to be in the game today', () => {
  expect(viewOf(played(ended)).villain).toEqual({
    ...deal.villain,
    line: '',
    later: null,
    traits: [],
    grade: 'plain',
    prize: null,
  })
  expect(standing(played(ended))).toEqual({
    phase: 'reward',
    round: 1,
    toPlay: 0,
    score: [5],
    health: [488],
    rounds: [1],
    status: ['playing'],
    places: null,
  })
})

test('a record with no moves stands at the start', () => {
  expect(standing(played([]))).toMatchObject({ phase: 'placing', round: 1, score: [0] })
  expect(viewOf(played([]))).toMatchObject({ villain: null, tray: [], end: null })
})

describe('draws that the rules could not have made are refused', () => {
  const second = [rect('red', 4, 10), rect('blue', 4, 7)]
  const full = [
    { kind: 'dice', colours: ['red', 'blue'] },
    { kind: 'dice', colours: ['blue', 'red'] },
  ]
  test.each([
    ['The first round has not been dealt', [], { end: true }],
    ['Round 1 has already been dealt', [{ deal }], { deal }],
    ['Round 1 has 7 cells, not 8', [], dealWith({ rectangles: second })],
    ['A rectangle has 1 to 4 cells, not 7', [], dealWith({ rectangles: [rect('red', 7, 9)] })],
    [
      'A rectangle of size 2 has a target from 2 to 12, not 13',
      [],
      dealWith({ rectangles: [rect('red', 2, 13)] }),
    ],
    ['Ann rolls 2 red dice, not 1', [], dealWith({ rolls: { ...deal.rolls, red: [6] } })],
    ['A die cannot roll 7', [], dealWith({ rolls: { ...deal.rolls, red: [6, 7] } })],
    ['The offers for round 1 are missing', [{ deal }], { end: true }],
    ['A round has 3 offers, not 2', [{ deal }], { end: true, offers: offers.slice(1) }],
    [
      'The offers must differ from each other',
      [{ deal }],
      { end: true, offers: [...full, offers[0]] },
    ],
    ['No rewards are offered after this move', [{ deal }], { place: 0, on: 0, offers }],
    ['No round is dealt after this move', [{ deal }], { place: 0, on: 0, deal }],
    ['The deal for round 2 is missing', ended, { reward: 1 }],
    [
      'Old Foe cannot appear twice running',
      ended,
      { reward: 1, ...dealWith({ rectangles: second }) },
    ],
  ])('%s', (message, before, entry) => {
    expect(replay(played(before), entry)).toEqual({ ok: false, code: 'illegal-move', message })
  })

  test('a useless offer', () => {
    const hero = testHero({ storage: { ...testHero().storage, black: 0 } })
    expect(replay(played([{ deal }], [hero]), ended[2]).message).toBe(
      'An offer of a black die is of no use to Ann',
    )
  })

  test('different attacks for two seats', () => {
    const race = played(ended, [testHero(), testHero()])
    const easier = dealWith({ rectangles: [rect('red', 3, 3), rect('blue', 4, 7)] })
    expect(replay(race, { reward: 1, deal }).ok).toBe(true)
    expect(replay(race, { reward: 1, ...easier }).message).toMatch(/^Everyone must meet the same/)
  })
})

describe('reading a file', () => {
  test('ignores case and unknown fields, and takes a missing colour as none', () => {
    const { black: _, red, ...rolls } = deal.rolls
    const rectangles = [{ ...rect('RED', 3, 10), note: 1 }, rect('Blue', 4, 7)]
    const untidy = { ...dealWith({ rectangles, rolls: { ...rolls, Red: red } }), toString: 2 }
    expect(runEntry.parse(untidy)).toStrictEqual({ deal })
    const shouted = [{ kind: 'Black', x: 1 }, { kind: 'SPACE', colour: 'Red' }, { kind: 'Health' }]
    expect(runEntry.parse({ offers: shouted, end: true })).toStrictEqual(ended[2])
  })

  test.each([
    {},
    null,
    { place: 1 },
    { undo: true, on: 1 },
    { undo: true, redo: true },
    { end: false },
    { bucket: [1, 2, 3] },
    { reward: -1 },
    { end: true, offers: [null] },
    { end: true, offers: [{ kind: 'gold' }] },
  ])('refuses the move %j, and so does the bridge', (entry) => {
    expect(runEntry.safeParse(entry).success).toBe(false)
    expect(runMove.safeParse(entry).success).toBe(false)
  })

  test('refuses a huge list with one complaint', () => {
    const { error } = runEntry.safeParse(dealWith({ rectangles: new Array(100_000).fill(0) }))
    expect(error.issues).toMatchObject([{ path: ['deal', 'rectangles'] }])
  })

  test.each([
    ['no players', setupOf([])],
    ['five players', { players: [...'abcde'], heroes: new Array(5).fill(testHero()) }],
    ['a player with no hero', { players: ['Ann', 'Bo'], heroes: [testHero()] }],
    ['no health', setupOf([testHero({ health: 0 })])],
    ['more dice than storage', setupOf([testHero({ dice: { red: 7 } })])],
    ['boundless storage', setupOf([testHero({ storage: { ...testHero().storage, red: 1e9 } })])],
    ['a cap of no rounds', { ...setupOf([testHero()]), roundCap: 0 }],
  ])('refuses a setup with %s', (_, setup) => {
    expect(runSetup.safeParse(setup).success).toBe(false)
  })
})
