import { expect, test } from 'vitest'
import { openClub, sitter } from '../../testing/club'
import { openEvent, tennisTerms } from '../../testing/events'

const entrants = (...names) => names.map((name) => [sitter(name)])

test('a list of players is added whole or not at all', async () => {
  const club = openClub()
  const added = await club.call('addPlayers', { names: ['Mia', 'Raj'] })
  expect(added.map(({ name }) => name)).toEqual(['Mia', 'Raj'])
  expect(await club.refused('name-taken', 'addPlayers', { names: ['Uma', 'raj'] })).toContain('Raj')
})

test('a list joins an event in its order, whole or not at all', async () => {
  const ladder = await openEvent(openClub(), 'ladder', ['Mia', 'Raj'])
  await ladder.refused('already-entered', 'joinMany', { entrants: entrants('Uma', 'Mia') })
  await ladder.call('joinMany', { entrants: entrants('Uma', 'Tom') })
  expect(await ladder.rungs()).toEqual(['Mia', 'Raj', 'Uma', 'Tom'])
})

const DUEL = { mode: 'race', hero: 'bramble' }

async function finalOf(terms) {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Mia', 'Raj'], { terms })
  const [fixture, winner] = [await cup.fixtureOf('Mia', 'Raj'), await cup.idOf('Mia')]
  const read = (score, of = { fixture }) => cup.call('readScore', { of, winner, score })
  return { club, cup, fixture, winner, read }
}

test.each([
  ['best-of-3', '75 3/6 10/2', 'Mia beat Raj 7-5 3-6 [10-2]'],
  ['best-of-3', '1-6 2-0 ret', 'Mia beat Raj 1-6 2-0 retired'],
  ['set', 'W/O', 'Mia beat Raj by walkover'],
  ['game', '5:3', 'Mia beat Raj 5-3 on points'],
  ['game', '1-2 ret.', 'Mia beat Raj by retirement'],
  ['game', '', 'Mia beat Raj'],
  ['duel', '1,020 to 75', 'Mia beat Raj 1020-75'],
])('in a %s, %j is recorded as it was shown', async (format, score, text) => {
  const terms = format === 'duel' ? DUEL : tennisTerms({ format, countTyped: true })
  const { club, cup, read } = await finalOf(terms)
  const before = club.dump()
  expect(await read(score)).toEqual({ text })
  expect(club.dump()).toEqual(before)

  const line = await cup.type('Mia', 'Raj', score)
  expect(line.text.replace(' (typed in)', '')).toBe(text)
  expect(await read(line.typed.score, { result: line.id })).toEqual({ text })
})

test.each([
  [tennisTerms({ format: 'set' }), '67(2)', '7-6(2)'],
  [tennisTerms({ format: 'best-of-3' }), '6-3 2-6 [5-10]', '3-6 6-2 [10-5]'],
  [tennisTerms(), '1-4', '4-1'],
  [DUEL, '75-1,020', '1020-75'],
])("a loser's score is asked about, and not recorded: %#", async (terms, score, turned) => {
  const { cup, fixture, winner, read } = await finalOf(terms)
  expect(await read(score)).toEqual({ turned })
  await cup.refused('bad-score', 'typeResult', { fixture, winner, score })
  await cup.refused('bad-score', 'readScore', { of: { fixture }, winner, score: 'close' })
})

test('w/o is a forfeit on a ladder, and can correct a typed result', async () => {
  const terms = tennisTerms({ countTyped: true })
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', ['Mia', 'Raj'], { terms })
  const wins = () => club.call('leaderboard', { mode: 'tennis', by: 'wins', period: 'all' })
  await ladder.challenge('Raj', 'Mia')
  const line = await ladder.type('Raj', 'Mia', '4-0')
  expect(await wins()).toHaveLength(2)
  await ladder.correct(line, 'Raj', 'w/o', true)
  expect([await ladder.texts(), await wins()]).toEqual([['Raj beat Mia by forfeit'], []])
})

test("one-game results' points decide a tie", async () => {
  const table = await openEvent(openClub(), 'round-robin', ['Mia', 'Raj', 'Uma'])
  await table.type('Mia', 'Raj', '4-2')
  await table.type('Raj', 'Uma', '6-4')
  await table.type('Uma', 'Mia', '4-0')
  expect(await table.champions()).toEqual(['Uma'])
  const { standings } = (await table.view()).tournament
  expect(standings.map(({ points }) => points.join('-'))).toEqual(['8-6', '8-8', '4-6'])
})
