import { describe, expect, test } from 'vitest'
import { gather } from './board'
import { byColour } from './colours'
import { apply, startRun } from './run'
import {
  SEED,
  after,
  dealt,
  frozen,
  opened,
  rect,
  setupOf,
  testHero,
  valueOf,
} from './testing/runs'
import { viewOf } from './view'

// Ids: red 5, 4, 2 are 0 to 2; blue 5 is 3; green 6, 3 are 4 and 5; yellow 3 is 6.
const example = (hero = testHero()) =>
  frozen(
    dealt(
      { red: [5, 2, 4], blue: [5], green: [3, 6], yellow: [3] },
      [rect('red', 3, 10), rect('blue', 2, 7), rect('yellow', 1, 4)],
      startRun(setupOf([hero])),
    ),
  )
const put = (place, on) => ({ place, on })
const redAndBlue = [put(0, 0), put(1, 0), put(2, 0), put(3, 1)]
const greensIn = { bucket: [4, 5] }
const [end, undo, redo, reset] = [{ end: true }, { undo: true }, { redo: true }, { reset: true }]
const faces = (dice) => dice.map(({ colour, value }) => `${colour} ${value}`)

describe('the worked examples', () => {
  test.each([
    ['each die on its colour', [put(6, 2)], [11, 5, 3], 20, 3, ['green 6', 'green 3']],
    ['the black 4 on blue', [put(6, 2), greensIn, put(7, 1)], [11, 9, 3], 26, 1, []],
    ['the black 4 on yellow', [greensIn, put(7, 2)], [11, 5, 4], 21, 2, ['yellow 3']],
  ])('%s', (_, moves, sums, score, damage, kept) => {
    const run = after(example(), ...redAndBlue, ...moves)
    expect(viewOf(run).end).toMatchObject({ score, damage, fatal: false })
    const { state, cues } = valueOf(apply(run, end, SEED))
    expect(cues.map(({ type }) => type)).toEqual(['round-ended', 'offered'])
    expect(cues[0].rectangles.map(({ sum }) => sum)).toEqual(sums)
    expect(faces(cues[0].kept)).toEqual(kept)
    expect(viewOf(state).seats[0]).toMatchObject({ score, health: 500 - damage, rounds: 1 })
  })

  test('two greens kept and two rolled make four, and the kept ones keep their numbers', () => {
    const { tray } = viewOf(after(example(), end, { reward: 0 }))
    const greens = tray.filter(({ colour }) => colour === 'green')
    expect(faces(greens.filter(({ kept }) => kept))).toEqual(['green 6', 'green 3'])
    const second = viewOf(dealt({ green: [1, 5] }, [], after(example(), ...redAndBlue, end)))
    expect(faces(second.tray)).toEqual(['green 6', 'green 5', 'green 3', 'green 1', 'yellow 3'])
  })

  test('a black 1 and a red 6 give a black 3', () => {
    const view = viewOf(after(dealt({ red: [6], black: [1] }, []), { bucket: [0, 1] }))
    expect(view.tray).toMatchObject([{ id: 2, colour: 'black', value: 3 }])
    expect(view.bucket[0][5]).toBe(3)
  })
})

describe('storage', () => {
  test('drops the lowest dice of a colour, kept or new', () => {
    const kept = [1, 6].map((value) => ({ colour: 'red', value }))
    const rolls = [
      { colour: 'red', value: 2 },
      { colour: 'red', value: 5 },
      { colour: 'blue', value: 1 },
    ]
    const { dice, dropped } = gather(
      kept,
      rolls,
      byColour(() => 2),
    )
    expect(faces(dice)).toEqual(['red 6', 'red 5', 'blue 1'])
    expect(faces(dropped)).toEqual(['red 2', 'red 1'])
  })

  test('is warned of, but checked only as dice are rolled', () => {
    const hero = testHero({ storage: { red: 4, blue: 6, green: 6, yellow: 6, black: 1 } })
    const run = after(example(hero), greensIn, { bucket: [3, 6] })
    expect(viewOf(run).end.overflow).toEqual({ red: 1, blue: 0, green: 0, yellow: 0, black: 1 })
    expect(viewOf(after(run, end)).tray).toHaveLength(5)
    const next = viewOf(dealt({ red: [6, 6] }, [], after(run, end)))
    expect(faces(next.dropped)).toEqual(['red 2', 'black 4'])
  })
})

describe('within a round', () => {
  const played = after(example(), put(0, 0), greensIn)
  const dice = (run) => [viewOf(run).tray, viewOf(run).rectangles]

  test('each die is shown where it may go, and what that would come to', () => {
    const { tray } = viewOf(played)
    expect(tray.find(({ id }) => id === 7).places).toEqual([
      { on: 0, score: 9, damage: 12 },
      { on: 1, score: 9, damage: 12 },
      { on: 2, score: 9, damage: 12 },
    ])
    expect(tray.find(({ id }) => id === 3).places).toEqual([{ on: 1, score: 10, damage: 11 }])
  })

  test('undo and redo walk the moves, and a new move ends redo', () => {
    expect(dice(after(played, undo, undo))).toEqual(dice(example()))
    expect(dice(after(played, undo, undo, redo, redo))).toEqual(dice(played))
    expect(viewOf(after(played, undo)).canRedo).toBe(true)
    expect(viewOf(after(played, undo, put(1, 0))).canRedo).toBe(false)
  })

  test('reset can itself be undone, and frees the ids of bucket dice', () => {
    expect(dice(after(played, reset))).toEqual(dice(example()))
    expect(dice(after(played, reset, undo))).toEqual(dice(played))
    expect(viewOf(after(played, reset, { bucket: [0, 1] })).tray.at(-1).id).toBe(7)
  })

  test('a die taken back is as it was', () => {
    expect(dice(after(played, { takeBack: 0 }))).toEqual(dice(after(example(), greensIn)))
  })

  test('the preview knows when only the bucket could fill a cell', () => {
    const run = after(example(), ...redAndBlue, put(6, 2))
    expect(viewOf(run).end.canPlace).toBe(true)
    expect(viewOf(after(run, greensIn, put(7, 1))).end.canPlace).toBe(false)
  })
})

test.each([
  [4, 'playing'],
  [3, 'dead'],
  [1, 'dead'],
])('3 damage at %i health leaves the hero %s, and the points count', (health, status) => {
  const run = after(example(testHero({ health })), ...redAndBlue, put(6, 2))
  expect(viewOf(run).end.fatal).toBe(status === 'dead')
  const [seat] = viewOf(after(run, end)).seats
  expect(seat).toMatchObject({ status, score: 20, health: Math.max(0, health - 3) })
  expect(seat.chart.map(({ score }) => score)).toEqual([0, 20])
})

describe('refusals', () => {
  test.each([
    ['wrong-colour', [], put(4, 0), 'A green die cannot go on a red rectangle'],
    ['rectangle-full', [put(6, 2), greensIn], put(7, 2), 'That yellow rectangle is full'],
    ['die-unavailable', [put(0, 0)], put(0, 0), 'That die is already on a rectangle'],
    ['die-unavailable', [put(0, 0)], { bucket: [1, 0] }, 'That die is already on a rectangle'],
    ['die-unavailable', [greensIn], { bucket: [4, 0] }, 'That die has gone into the bucket'],
    ['die-unavailable', [], { bucket: [1, 1] }, 'The bucket takes two different dice'],
    ['die-unavailable', [], put(7, 0), 'There is no die 7'],
    ['die-unavailable', [], { takeBack: 0 }, 'That die is not on a rectangle'],
    ['illegal-move', [], put(0, 3), 'There is no rectangle 3'],
    ['illegal-move', [], { abandon: 1 }, 'There is no seat 1 to give up'],
    ['nothing-to-undo', [], redo, 'There is nothing to redo'],
    ['nothing-to-undo', [], reset, 'The dice are as they were dealt'],
    [
      'nothing-to-undo',
      [put(0, 0), end, { reward: 0 }],
      undo,
      'There is nothing to undo in this round',
    ],
    ['not-on-offer', [], { reward: 0 }, 'No reward is on offer until the round has ended'],
    ['not-on-offer', [end], { reward: 3 }, 'That reward is not on offer'],
  ])('%s after %j, for %j', (code, before, move, message) => {
    expect(apply(frozen(after(example(), ...before)), move, SEED)).toEqual({
      ok: false,
      code,
      message,
    })
  })

  const inRound = [put(1, 0), greensIn, { takeBack: 0 }, undo, redo, reset, end]
  test.each(inRound)('%j once the round has ended', (move) => {
    expect(apply(after(example(), put(0, 0), end), move, SEED).code).toBe('round-over')
  })
  test.each([...inRound, { reward: 0 }, { abandon: 0 }])('%j once the run has ended', (move) => {
    expect(apply(after(opened([testHero({ health: 1 })]), end), move, SEED).code).toBe('game-over')
  })
})
