import { expect, test, vi } from 'vitest'
import { openClub } from '../testing/club'
import { DAY } from '../testing/events'
import { openFilledClub } from '../testing/fixture'
import { watchChanges } from './changes'

/** Returns a function that says whether a change has been told since it was last called. */
function watch(club) {
  const told = vi.fn()
  const check = watchChanges(club.services, told)
  check()
  return () => {
    told.mockClear()
    check()
    return told.mock.calls.length > 0
  }
}

test('a write is told once, and so is a new day', async () => {
  const club = openClub()
  const changed = watch(club)
  await club.call('addPlayers', { names: ['Ann'] })
  expect([changed(), changed()]).toEqual([true, false])
  club.world.time += DAY
  expect([changed(), changed()]).toEqual([true, false])
})

test("a worker's write is told, though it has a connection of its own", async () => {
  const [club, other] = [openClub(), await openFilledClub()]
  await other.call('exportGames', {})
  club.world.picked = other.world.picked
  await club.call('openFiles', {})
  const changed = watch(club)
  await club.call('importOpened')
  expect(changed()).toBe(true)
})

test('pages that ask again set off no further change', async () => {
  const club = await openFilledClub()
  const askAll = async () => {
    for (const { id } of await club.call('events')) await club.call('event', { event: id })
    await club.call('clubLog', {})
  }
  club.world.time += 100 * DAY
  await askAll()
  const changed = watch(club)
  await askAll()
  expect(changed()).toBe(false)
})
