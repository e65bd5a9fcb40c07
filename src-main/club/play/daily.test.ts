import { expect, test } from 'vitest'
import { at, idOf, openClub, playOn } from '../../testing/club'

const day = '2026-05-13'
const turnTo = (club, time) => (club.world.time = new Date(`2026-05-${time}`).getTime())
const begin = (club, name) => club.call('startDaily', { name })
const attempt = async (club, name) => playOn(club, await begin(club, name))
const tables = (club) => club.call('dailyTables', { day })
const names = async (club) => (await tables(club)).scores.map(({ name }) => name)
const chase = (club, { id }) => club.call('runChase', { game: id, seat: 0 })

test('playing through midnight counts, and the seed waits until that attempt ends', async () => {
  const club = openClub()
  const { id: game } = await attempt(club, 'Ann')
  turnTo(club, '13T23:55')
  const begun = await begin(club, 'Bo')
  turnTo(club, '14T00:05')
  expect((await tables(club)).seed).toBeNull()
  for (const name of ['openGame', 'runRounds', 'runReview', 'exportGames'])
    await club.refused('not-allowed', name, { game })

  await playOn(club, begun)
  expect(await names(club)).toEqual(['Ann', 'Bo'])
  expect((await tables(club)).seed).toEqual(expect.any(String))
  expect((await club.call('openGame', { game })).seed).toBe((await tables(club)).seed)
})

test('an attempt left overnight can be finished once the seed is out, but does not count', async () => {
  const club = openClub()
  const begun = await begin(club, 'Ann')
  turnTo(club, '14T03:00')
  expect((await tables(club)).seed).toEqual(expect.any(String))
  expect((await chase(club, begun)).table).toBe('late')
  const ended = await playOn(club, begun)
  expect(await tables(club)).toMatchObject({ scores: [], week: [] })
  expect(ended).toMatchObject({ over: true, uncounted: 'late' })
  expect(ended.earned[0].rank).toBeUndefined()
  turnTo(club, '13T22:00')
  expect(await names(club)).toEqual([])
})

test('practice holds no seed back', async () => {
  const club = openClub()
  await attempt(club, 'Ann')
  await begin(club, 'Ann')
  turnTo(club, '14T00:05')
  expect((await tables(club)).seed).toEqual(expect.any(String))
})

test('voiding a first attempt makes no later one count', async () => {
  const club = openClub()
  const first = await attempt(club, 'Ann')
  await attempt(club, 'Ann')
  await club.call('voidGame', { game: first.id, voided: true })
  const third = await attempt(club, 'Ann')
  expect(await names(club)).toEqual([])
  expect((await chase(club, third)).table).toBe('practice')
  expect((await tables(club)).attempts).toMatchObject([{ name: 'Ann', underWay: false }])
  await club.call('voidGame', { game: first.id, voided: false })
  expect((await tables(club)).scores).toMatchObject([{ gameId: first.id }])
})

test('History tells practice from the attempt that counts', async () => {
  const club = openClub()
  for (const name of ['Ann', 'Ann', 'Bo']) await attempt(club, name)
  const { games } = await club.call('history', {})
  expect(games.map(({ uncounted }) => uncounted)).toEqual([null, 'practice', null])
})

test("after midnight, it is today's run that keeps a streak going", async () => {
  const club = openClub()
  turnTo(club, '13T23:55')
  const begun = await begin(club, 'Ann')
  expect(await chase(club, begun)).toMatchObject({ streak: 1, playNext: 'tomorrow' })
  turnTo(club, '14T00:05')
  await playOn(club, begun)
  expect(await chase(club, begun)).toMatchObject({ streak: 1, playNext: 'today' })
  await begin(club, 'Ann')
  expect(await chase(club, begun)).toMatchObject({ streak: 2, playNext: 'tomorrow' })
  turnTo(club, '16T12:00')
  expect((await chase(club, begun)).streak).toBe(0)
})

test('a retired player is off the daily tables until brought back', async () => {
  const club = openClub()
  for (const name of ['Ann', 'Bo']) await attempt(club, name)
  const player = await idOf(club, 'Ann')
  await club.call('retirePlayer', { player, retired: true })
  const bo = [{ name: 'Bo' }]
  expect(await tables(club)).toMatchObject({ scores: bo, week: bo, streaks: bo })
  await club.call('retirePlayer', { player, retired: false })
  expect(await names(club)).toEqual(['Ann', 'Bo'])
})

test("going back to one's own attempt closes the run that someone has just ended", async () => {
  const club = openClub()
  const bo = await begin(club, 'Bo')
  const { id: game } = await attempt(club, 'Ann')
  await begin(club, 'Bo')
  await club.refused('not-allowed', 'runRounds', { game })
  await club.call('giveUp', { ...at(bo), seat: 0 })
  expect(await club.call('runRounds', { game: bo.id })).toEqual(expect.any(Array))
})
