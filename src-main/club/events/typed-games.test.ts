import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { idOf, openClub, playOn, tennisPlan, win } from '../../testing/club'
import { DAY, openEvent, ratings, tennisTerms } from '../../testing/events'
import { eloOf } from '../../testing/recount'

const counting = (more = {}) => ({
  terms: tennisTerms({ format: 'short-set', countTyped: true, ...more }),
})
const league = (club, more?) => openEvent(club, 'round-robin', ['Ann', 'Bo', 'Cy'], counting(more))
const games = async (club) => (await club.call('history', {})).games
const profile = async (club, name) => club.call('profile', { player: await idOf(club, name) })
const elo = (...results) => eloOf(results.map((result) => result.split(' ')))

test('a typed result is in the records, the ratings and History, and has no dice', async () => {
  const club = openClub()
  const line = await (await league(club)).type('Bo', 'Ann', '4-2')
  expect(await games(club)).toMatchObject([
    { id: line.gameId, typed: true, rated: true, summary: '4-2', event: { name: 'The Cup' } },
  ])
  expect(await ratings(club)).toEqual({ Bo: 1516, Ann: 1484 })
  expect(await profile(club, 'Bo')).toMatchObject({
    records: [{ mode: 'singles', played: 1, won: 1 }],
    opponents: [{ name: 'Ann', won: 1 }],
    strokes: [],
  })
  expect(await club.call('fairDice')).toEqual([])
})

test('without the term it counts in its event only', async () => {
  const club = openClub()
  const cup = await league(club, { countTyped: undefined })
  await cup.correct(await cup.type('Bo', 'Ann', '4-2'), 'Ann', '4-0')
  expect(await games(club)).toEqual([])
})

test('it is unrated in an unrated event, and against a computer', async () => {
  const club = openClub()
  await (await league(club, { rated: false })).type('Bo', 'Ann', '4-2')
  const pro = { kind: 'computer', level: 'pro' }
  const cup = await openEvent(club, 'round-robin', ['Ann', pro], counting())
  await cup.type('Ann', 'Club Pro', '4-0')
  expect((await games(club)).map(({ rated }) => rated)).toEqual([false, false])
})

test('pairs are partners, and a typed duel sets no high score', async () => {
  const club = openClub()
  const pairs = ['Ann Bo', 'Cy Di'].map((pair) => pair.split(' '))
  const cup = await openEvent(club, 'round-robin', pairs, counting({ mode: 'doubles' }))
  await cup.type('Cy & Di', 'Ann & Bo', '4-1')
  expect(await ratings(club, 'doubles')).toEqual({ Cy: 1516, Di: 1516, Ann: 1484, Bo: 1484 })
  expect((await profile(club, 'Cy')).partners).toMatchObject([{ name: 'Di', won: 1 }])

  const terms = { mode: 'race', hero: 'ember', countTyped: true }
  await (
    await openEvent(club, 'round-robin', ['Ed', 'Flo'], { terms })
  ).type('Flo', 'Ed', '640-515')
  expect((await games(club))[0].seats).toMatchObject([
    { name: 'Flo', place: 1, score: 640 },
    { name: 'Ed', place: 2, score: 515 },
  ])
  expect(await profile(club, 'Flo')).toMatchObject({
    records: [{ mode: 'race', won: 1 }],
    bests: [],
  })
})

test('whatever needs its moves says why not, and an export leaves it out', async () => {
  const club = openClub()
  const { gameId: game } = await (await league(club)).type('Bo', 'Ann', '4-2')
  await win(club, ['Ann', 'Cy'])
  for (const name of ['openGame', 'rematch', 'tennisReview', 'runRounds', 'exportGames']) {
    expect(await club.refused('not-allowed', name, { game })).toMatch(/typed in/)
  }
  await club.refused('not-allowed', 'replayFrame', { source: { game }, move: 0 })
  const { files, ...counts } = await club.call('exportGames', {})
  expect(counts).toMatchObject({ count: 1, typed: 1 })
  expect(JSON.parse(readFileSync(club.world.picked, 'utf8'))).toHaveLength(1)
})

test.each([
  ['a typed result', (cup) => cup.type('Ann', 'Bo', '4-2'), 'Ann Bo'],
  ['a played game', (cup) => cup.beat('Ann', 'Bo'), 'Ann Bo'],
  [
    'a walkover',
    async (cup) =>
      cup.call('concede', {
        fixture: await cup.fixtureOf('Ann', 'Bo'),
        loser: await cup.idOf('Bo'),
      }),
    null,
  ],
])('%s, once corrected, has its own date and place in the ratings', async (_, enter, was) => {
  const club = openClub()
  const cup = await league(club)
  await win(club, ['Bo', 'Cy'])
  await enter(cup)
  const [line] = (await cup.view()).results
  club.world.time += DAY
  await win(club, ['Ann', 'Cy'])
  await cup.type('Cy', 'Bo', '4-0')

  await cup.correct(line, 'Bo', '4-1', true)
  expect(await ratings(club)).toEqual(elo('Bo Cy', 'Bo Ann', 'Ann Cy', 'Cy Bo'))
  const corrected = (await games(club)).find(({ summary }) => summary === '4-1')
  expect(corrected).toMatchObject({ typed: true, voided: false, endedAt: line.at })

  const { correction } = (await cup.view()).results.at(-1)
  await cup.call('voidResult', { result: correction.id, voided: true, confirmed: true })
  const results = ['Bo Cy', was, 'Ann Cy', 'Cy Bo'].filter(Boolean)
  expect(await ratings(club)).toEqual(elo(...results))
  expect(await games(club)).toHaveLength(results.length)
})

test('a trophy stays with its game when a typed result is put in ahead of it', async () => {
  const club = openClub()
  const cup = await league(club)
  await cup.beat('Ann', 'Bo')
  const plan = tennisPlan(['Di', 'Ed'], { format: 'best-of-3', rules: 'advanced' })
  const { id } = await playOn(club, await club.call('startTennis', plan))
  const earners = () =>
    club.services.store.all('SELECT DISTINCT id FROM feats JOIN games USING (result_no)')
  expect(earners()).toEqual([{ id }])
  await cup.correct((await cup.view()).results[0], 'Bo', '4-1', true)
  expect(earners()).toEqual([{ id }])
})

test('voiding its game voids the result, and the other way about', async () => {
  const club = openClub()
  const cup = await league(club)
  const { id: result, gameId: game } = await cup.type('Bo', 'Ann', '4-2')
  await club.call('voidGame', { game, voided: true })
  expect((await cup.view()).results).toMatchObject([{ voided: true }])
  expect(await ratings(club)).toEqual({})
  expect((await profile(club, 'Bo')).records).toEqual([])
  await cup.call('voidResult', { result, voided: false })
  expect(await games(club)).toMatchObject([{ voided: false }])
  expect(await ratings(club)).toEqual(elo('Bo Ann'))
})

test('an event whose one typed result is void can be deleted with it', async () => {
  const club = openClub()
  const cup = await league(club)
  await cup.call('voidResult', { result: (await cup.type('Bo', 'Ann', '4-2')).id, voided: true })
  await cup.call('deleteEvent')
  expect(await games(club)).toEqual([])
})

test('a merge carries it over, and it can still be corrected', async () => {
  const club = openClub()
  const cup = await league(club)
  const line = await cup.type('Bo', 'Ann', '4-2')
  await win(club, ['Robert', 'Cy'])
  const [player, into] = [await idOf(club, 'Bo'), await idOf(club, 'Robert')]
  await club.call('mergePlayers', { player, into })
  expect(await ratings(club)).toEqual(elo('Robert Ann', 'Robert Cy'))
  await cup.correct(line, 'Ann', '4-2')
  expect(await ratings(club)).toEqual(elo('Ann Robert', 'Robert Cy'))
  expect((await profile(club, 'Robert')).records).toMatchObject([{ played: 2, won: 1 }])
})
