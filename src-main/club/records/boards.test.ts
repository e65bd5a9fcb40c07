import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { connect } from '../../store/database/open'
import { idOf, openClub, win } from '../../testing/club'
import { imported, record } from '../../testing/files'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

afterEach(() => void vi.unstubAllEnvs())

const PERIODS = ['all', 'month', 'week']
const wins = (club, period) => club.call('leaderboard', { mode: 'tennis', by: 'wins', period })
const recordsOf = async (club, name) =>
  (await club.call('profile', { player: await idOf(club, name) })).records

test("an imported game is on its players' pages, and not on the Wins table", async () => {
  const club = openClub()
  await win(club, ['Ann', 'Bo'])
  await imported(club, [record(['Ann', 'Cy']), record(['Bo', 'Ann'])])
  for (const period of PERIODS) {
    expect(await wins(club, period)).toMatchObject([
      { name: 'Ann', played: 1, won: 1 },
      { name: 'Bo', played: 1, won: 0 },
    ])
  }
  expect(await recordsOf(club, 'Ann')).toEqual([{ mode: 'singles', played: 3, won: 2, lost: 1 }])
  await club.call('voidGame', { game: 2, voided: true })
  expect(await recordsOf(club, 'Ann')).toEqual([{ mode: 'singles', played: 2, won: 1, lost: 1 }])
  expect((await wins(club, 'all'))[0]).toMatchObject({ played: 1, won: 1 })
})

test('the games that the first release imported leave its Wins table', async () => {
  const folder = folderWithFixture()
  const released = connect(join(folder, 'club.sqlite'))
  // It summed an imported game as it did any other.
  released.run('UPDATE games SET imported = 1')
  released.close()
  const [club, untouched] = [await openFilledClub(folder), await openFilledClub()]
  for (const period of PERIODS) {
    expect(await wins(untouched, period)).not.toEqual([])
    expect(await wins(club, period)).toEqual([])
  }
  const left = club.dump().records.filter(({ period }) => period !== 'imported')
  expect(left).not.toEqual([])
  expect(left).toMatchObject(left.map(() => ({ played: 0, won: 0 })))
  for (const name of ['Ann', 'Bo', 'Zoë'])
    expect(await recordsOf(club, name)).toEqual(await recordsOf(untouched, name))
})

async function weekOfAnn(club) {
  const rows = await club.call('leaderboard', { mode: 'singles', by: 'rating', period: 'week' })
  const { played, change } = rows.find(({ name }) => name === 'Ann')
  return { played, change }
}

async function winAt(club, time) {
  club.world.time = Date.parse(time)
  await win(club, ['Ann', 'Bo'])
}

test("a week's change of rating is that of its own matches, wherever the clock has been", async () => {
  const club = openClub()
  // Ann goes from 1500 to 1516, 1531 and 1544.
  await winAt(club, '2026-05-11T12:00')
  await winAt(club, '2026-05-10T12:00')
  expect(await weekOfAnn(club)).toEqual({ played: 1, change: 15 })
  club.world.time = Date.parse('2026-05-12T12:00')
  expect(await weekOfAnn(club)).toEqual({ played: 1, change: 16 })
  await winAt(club, '2026-05-12T12:00')
  expect(await weekOfAnn(club)).toEqual({ played: 2, change: 16 + 13 })
})

test('a match stays in the week that it was played in, after a journey', async () => {
  const club = openClub()
  vi.stubEnv('TZ', 'Asia/Tokyo')
  await winAt(club, '2026-05-11T06:00+09:00')
  vi.stubEnv('TZ', 'America/New_York')
  club.world.time = Date.parse('2026-05-12T12:00')
  expect(await weekOfAnn(club)).toEqual({ played: 1, change: 16 })
})
