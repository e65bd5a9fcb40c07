import { expect, test } from 'vitest'
import { checkRecord, eachRecord } from '../../files/read'
import { HANDS } from '../../rules/tennis/testing/matches'
import { at, openClub } from '../../testing/club'
import { outputOf } from '../../testing/release/commands'

const seats = ['Ann', 'Bo'].map((name) => ({ kind: 'player', name }))
const PLAN = { seats, format: 'game', rules: 'basic', dice: 'app', rated: false, toss: false }
const HELD = { ...PLAN, held: true }

const cup = (terms) => ({
  name: 'Cup',
  kind: 'single-elimination',
  entrants: seats.map((sitter) => [sitter]),
  seeding: 'hand',
  terms: {
    mode: 'singles',
    format: 'tiebreak',
    rules: 'basic',
    held: true,
    dice: 'app',
    rated: true,
    ...terms,
  },
})

async function finish(club, view) {
  while (!view.over) {
    const { roll, ...stroke } = view.board.turn.usual
    view = await club.call('playStroke', { ...at(view), stroke, roll })
  }
  return view
}

test('a match deals three dice each, and its rematch deals afresh', async () => {
  const club = openClub()
  const first = await club.call('startTennis', HELD)
  expect(first.board.held.map(({ length }) => length)).toEqual([3, 3])
  const again = await club.call('rematch', { game: (await finish(club, first)).id })
  expect(again.board.held.map(({ length }) => length)).toEqual([3, 3])
  expect(again.board.held.flat().sort()).not.toEqual(first.board.held.flat().sort())
})

test('without the switch a match and its rematch have no hands', async () => {
  const club = openClub()
  const first = await finish(club, await club.call('startTennis', { ...PLAN, held: false }))
  const again = await club.call('rematch', { game: first.id })
  for (const { board } of [first, again]) expect(board.setup).not.toHaveProperty('held')
})

test('it needs the app’s dice', async () => {
  const club = openClub()
  const refusals = [
    await club.attempt('startTennis', { ...HELD, dice: 'real' }),
    await club.attempt('createEvent', cup({ dice: 'real' })),
  ]
  for (const refusal of refusals) expect(refusal).toMatchObject({ ok: false, code: 'wrong-dice' })
})

test('an event’s terms bring it to each match', async () => {
  const club = openClub()
  const id = await club.call('createEvent', cup())
  const { fixtures } = await club.call('event', { event: id })
  const view = await club.call('playFixture', { event: id, fixture: fixtures[0].fixture })
  expect(view.board).toMatchObject({ held: { length: 2 }, setup: { format: 'tiebreak' } })
  await finish(club, view)
  expect((await club.call('event', { event: id })).champions).toHaveLength(1)
})

test('a hint can be played as it stands', async () => {
  const club = openClub()
  const view = await club.call('startTennis', HELD)
  const { move } = (await club.call('tennisHint', at(view))).moves[0]
  const next = await club.call('playStroke', { ...at(view), stroke: move })
  expect(next.cues[0].stroke).toEqual({ ...move, draw: expect.any(Number) })
})

const record = (moves, held = HANDS) => ({
  version: 2,
  game: 'tennis',
  setup: { format: 'game', rules: 'basic', players: ['Ann', 'Bo'], held },
  moves,
})
const SERVE = { serve: 10, roll: 18, draw: 7 }

test('replay prints the hands from low to high, and advise each stroke with its die', () => {
  const printed = (command) =>
    JSON.parse(
      outputOf(
        command,
        record(
          [SERVE],
          [
            [18, 4, 11],
            [13, 2, 9],
          ],
        ),
        openClub().world.picked,
      ).lines[0],
    )
  expect(printed('replay').held).toEqual([
    [4, 7, 11],
    [2, 9, 13],
  ])
  expect(
    printed('advise')
      .moves.map(({ move }) => move.roll)
      .sort(),
  ).toEqual([13, 2, 9])
})

test.each([
  [
    record([SERVE, { shot: 'straight', roll: 18, draw: 1 }]),
    'record 1, move 2: Bo holds 2, 9 and 12, but no 18',
  ],
  [record([], [[4, 11], HANDS[1]]), 'must hold three dice'],
  [record([], [HANDS[0]]), 'must have an entry for each seat'],
])('a bad file is refused with its place', (content, cause) => {
  expect(() => eachRecord([content], checkRecord)).toThrow(cause)
})
