import { expect, test } from 'vitest'
import { openClub, playOn } from '../../testing/club'
import { DAY, openEvent, tennisTerms } from '../../testing/events'

const FOUR = ['Ann', 'Bo', 'Cy', 'Di']

async function nightWithOneResult() {
  const club = openClub()
  const night = await openEvent(club, 'games-night', FOUR, {
    terms: tennisTerms({ format: 'tiebreak' }),
  })
  const onCourt = async () => (await night.view()).fixtures[0]
  const { fixture, sides } = await onCourt()
  await night.call('typeResult', { fixture, winner: sides[0][0], score: '7-2' })
  const open = async () => night.call('playFixture', { fixture: (await onCourt()).fixture })
  return { ...night, club, open }
}

test('ending a night puts its match by, and reopening it brings everything back', async () => {
  const { club, view, call, refused, open, champions } = await nightWithOneResult()
  const game = await playOn(club, await open(), 3)
  const before = await view()
  await refused('not-allowed', 'reopenEvent')

  await call('endSeason')
  expect(await champions()).toHaveLength(1)
  expect((await club.call('openGame', { game: game.id })).position).toBe(game.position)
  expect([await club.call('unfinishedGames'), await club.call('unfinishedCount')]).toEqual([[], 0])
  expect(await view()).toMatchObject({ canReopen: true, canEnd: false })

  await call('reopenEvent')
  expect(await view()).toEqual(before)
  expect(await club.call('events')).toMatchObject([{ endedAt: null, champions: [] }])
  expect(await club.call('unfinishedGames')).toMatchObject([{ id: game.id }])
  await playOn(club, await open())
  expect((await view()).results).toHaveLength(2)
})

test('a match that is put by outlasts a void made after the end', async () => {
  const { club, view, call, open } = await nightWithOneResult()
  const game = await playOn(club, await open(), 3)
  await call('endSeason')
  const [{ id: result }] = (await view()).results
  await call('voidResult', { result, voided: true, confirmed: true })
  expect((await view()).canDelete).toBe(true)
  await call('reopenEvent')
  expect(await open()).toMatchObject({ id: game.id, position: game.position })
})

test('a final waits for the match under way, and its result is not undone by reopening', async () => {
  const { club, view, call, refused, open } = await nightWithOneResult()
  const [finalists] = (await view()).night.finals
  const game = await playOn(club, await open(), 3)
  await refused('not-allowed', 'callFinal', { finalists })
  expect((await view()).night.finals).toEqual([])
  await playOn(club, game)
  await call('callFinal', { finalists: (await view()).night.finals[0] })
  await playOn(club, await open())
  expect((await view()).canReopen).toBe(false)
  await refused('not-allowed', 'reopenEvent')
})

test("a ladder's season reopens with its challenges, and the time that they had left", async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FOUR, { ladder: { deadlineDays: 2 } })
  await ladder.challenge('Bo', 'Ann')
  const [{ dueAt }] = (await ladder.view()).fixtures
  await ladder.call('endSeason')
  club.world.time += 5 * DAY
  await ladder.call('reopenEvent')
  expect(await ladder.view()).toMatchObject({
    champions: [],
    results: [],
    fixtures: [{ dueAt: dueAt + 5 * DAY }],
  })
  await ladder.beat('Bo', 'Ann')
  await ladder.call('endSeason')
  expect(await ladder.champions()).toEqual(['Bo'])
})
