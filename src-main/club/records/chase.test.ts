import { expect, test } from 'vitest'
import { at, openClub, playOn, sitter } from '../../testing/club'

const DAY = 86_400_000
const start = (club, who, choices = {}) =>
  club.call('startRun', { seats: [{ who: sitter(who), hero: 'bea' }], ...choices })
const chase = (club, { id }) => club.call('runChase', { game: id, seat: 0 })
const scoreOf = ({ seats }) => seats[0].score

test("a run chases its player's best and the lowest score ahead of it, in its own table", async () => {
  const club = openClub()
  const short = await playOn(club, await start(club, 'Ann', { roundCap: 1 }))
  const long = await playOn(club, await start(club, 'Bo'))
  const view = await start(club, 'Ann', { roundCap: 3 })
  expect(await chase(club, view)).toEqual({
    table: 'high-scores',
    best: scoreOf(short),
    next: { name: 'Ann', score: scoreOf(short), place: 2 },
    streak: null,
  })
  await playOn(club, view)
  expect(await chase(club, view)).toMatchObject({
    best: scoreOf(short),
    next: { name: 'Bo', score: scoreOf(long), place: 1 },
  })
  expect((await chase(club, long)).next).toBeNull()
  expect(await chase(club, await start(club, 'Ann', { rules: 'adventure' }))).toMatchObject({
    best: null,
    next: null,
  })
  expect((await chase(club, await start(club, 'Ann', { seed: '0000-0000' }))).table).toBe('none')
})

test('a streak counts days running, lasts through the next day, and is broken by a gap or a void', async () => {
  const club = openClub()
  const streaks = async () =>
    (await club.call('dailyTables', {})).streaks.map(({ name, days }) => `${name} ${days}`)
  const attempt = async (name) => {
    const view = await club.call('startDaily', { name })
    return club.call('giveUp', { ...at(view), seat: 0 })
  }
  const games = []
  for (const names of [['Ann', 'Bo'], ['Ann'], ['Ann', 'Bo']]) {
    for (const name of names) games.push(await attempt(name))
    club.world.time += DAY
  }
  expect(await streaks()).toEqual(['Ann 3', 'Bo 1'])

  const bo = await playOn(club, await club.call('startDaily', { name: 'Bo' }))
  const ann = await club.call('startDaily', { name: 'Ann' })
  expect(await chase(club, ann)).toEqual({
    table: 'daily',
    best: null,
    next: { name: 'Bo', score: scoreOf(bo), place: 1 },
    streak: 4,
    playNext: 'tomorrow',
  })
  expect(await chase(club, await attempt('Bo'))).toMatchObject({
    table: 'practice',
    best: scoreOf(bo),
    streak: 2,
  })

  await club.call('voidGame', { game: games[2].id, voided: true })
  expect((await chase(club, ann)).streak).toBe(2)
  club.world.time += 2 * DAY
  expect(await streaks()).toEqual([])
})
