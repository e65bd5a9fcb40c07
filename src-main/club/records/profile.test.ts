import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect } from '../../store/database/open'
import { tally } from '../../store/records/tallies'
import { outcomeOf } from '../../rules/played'
import { at, idOf, openClub, tennisPlan, win } from '../../testing/club'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'
import { loadGame } from '../play/loaded-games'

const profileOf = async (club, name) => club.call('profile', { player: await idOf(club, name) })

async function loseTo(club, level) {
  const view = await club.call('startTennis', tennisPlan(['Ann', { kind: 'computer', level }]))
  return club.call('giveUp', { ...at(view), seat: 0 })
}

test('form, best partner and nemesis', async () => {
  const club = openClub()
  await win(club, ['Ann', 'Bo'])
  expect(await profileOf(club, 'Ann')).toMatchObject({ bestPartner: null, nemesis: null })
  await win(club, ['Bo', 'Ann', 'Cy', 'Di'])
  expect(await profileOf(club, 'Ann')).toMatchObject({ bestPartner: null, nemesis: null })
  await win(club, ['Cy', 'Ann'])
  expect((await profileOf(club, 'Ann')).nemesis).toMatchObject({ name: 'Cy', lost: 2 })
  for (let match = 0; match < 3; match++) await win(club, ['Ed', 'Ann'])
  await club.call('voidGame', { game: (await win(club, ['Ed', 'Ann'])).id, voided: true })
  await win(club, ['Ann', 'Di', 'Bo', 'Flo'])

  const { form, bestPartner, nemesis } = await profileOf(club, 'Ann')
  expect(form.map(({ won }) => won)).toEqual([true, false, false, false, false, false, true])
  expect(bestPartner).toMatchObject({ name: 'Bo', won: 1, played: 1 })
  expect(nemesis).toMatchObject({ name: 'Ed', won: 0, lost: 3 })
})

test('the record against each level follows a void', async () => {
  const club = openClub()
  const games = [await loseTo(club, 'pro'), await loseTo(club, 'rookie'), await loseTo(club, 'pro')]
  expect(games[2].earned[0].records).toMatchObject([null, { played: 2, won: 0 }])
  await club.call('voidGame', { game: games[0].id, voided: true })
  expect((await profileOf(club, 'Ann')).computers).toEqual([
    {
      level: 'rookie',
      name: 'Rookie',
      look: { face: 'rookie', shirt: 'blue' },
      played: 1,
      won: 0,
      lost: 1,
    },
    {
      level: 'pro',
      name: 'Club Pro',
      look: { face: 'pro', shirt: 'green' },
      played: 1,
      won: 0,
      lost: 1,
    },
  ])
})

test('a rated match says where it has left its players in the ratings', async () => {
  const club = openClub()
  const ranks = async (...names) =>
    (await win(club, names)).earned.map(({ ratingRank }) => ratingRank)
  expect(await ranks('Ann', 'Bo')).toEqual([
    { now: 1, before: null },
    { now: 2, before: null },
  ])
  // Bo goes from 1484 to 1501, and Ann from 1516 to 1499.
  expect(await ranks('Bo', 'Ann')).toEqual([
    { now: 1, before: 2 },
    { now: 2, before: 1 },
  ])
})

test("a leaderboard counts all matches, those between people or the rated, and today's alone", async () => {
  const club = openClub()
  // A Monday, whose day must not be taken for its week.
  club.world.time = Date.parse('2026-05-11T12:00')
  await win(club, ['Ann', 'Bo'])
  async function annIn(period, matches?, by = 'wins') {
    const rows = await club.call('leaderboard', { mode: 'singles', by, period, matches })
    const { played, won, lost } = rows.find(({ name }) => name === 'Ann') ?? {}
    return [played, won, lost]
  }
  expect(await annIn('today')).toEqual([1, 1, 0])
  club.world.time = Date.parse('2026-05-12T12:00')
  expect(await club.call('leaderboard', { mode: 'tennis', by: 'wins', period: 'today' })).toEqual(
    [],
  )
  await win(club, ['Bo', 'Ann'])
  await win(club, ['Ann', null], { rated: false })
  await loseTo(club, 'rookie')

  expect(await annIn('all')).toEqual([4, 2, 2])
  expect(await annIn('all', 'people')).toEqual([3, 2, 1])
  expect(await annIn('week', 'rated', 'rating')).toEqual([2, 1, 1])
  expect(await annIn('today', 'people')).toEqual([2, 1, 1])
  expect(await annIn('today', 'rated', 'rating')).toEqual([1, 0, 1])
})

test("the first release's sums are migrated to what its games add up to", async () => {
  const folder = folderWithFixture()
  const released = connect(join(folder, 'club.sqlite'))
  // It has no match between a player and a computer, so a guest's is given to Ann.
  released.run(`UPDATE seats SET player_id = 1 WHERE player_id IS NULL AND level IS NULL
    AND game_id IN (SELECT game_id FROM seats WHERE level IS NOT NULL)`)
  released.close()
  const { services, dump } = await openFilledClub(folder)
  const migrated = dump()
  services.store.transaction((store) => {
    for (const table of ['records', 'computer_records', 'high_scores'])
      store.run(`DELETE FROM ${table}`)
    for (const { id } of migrated.games.filter(({ result_no }) => result_no !== null)) {
      const { game, played } = loadGame(store, id)
      tally(store, game, outcomeOf(played), 1)
    }
  })
  const added = ({ records }) =>
    records
      .filter(({ played }) => played > 0)
      .map(({ played, won, ...row }) =>
        row.period.startsWith('day') ? { ...row, played, won } : row,
      )
  expect(added(migrated)).toEqual(added(dump()))
  expect(migrated.computer_records).toHaveLength(1)
  expect(migrated.computer_records).toEqual(dump().computer_records)
})
