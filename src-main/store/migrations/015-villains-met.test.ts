import { expect, test } from 'vitest'
import { idOf } from '../../testing/club'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

test('the villains of runs that version 1.1 stored are in the collection', async () => {
  const club = await openFilledClub(folderWithFixture('version-2/adventures'))
  const player = await idOf(club, 'Ann')
  const runs = club.services.store.all('SELECT game_id FROM adventures WHERE player_id = ?', player)
  const met = { villains: new Set(), bosses: new Set() }
  for (const { game_id: game } of runs) {
    for (const { villain } of await club.call('runRounds', { game }))
      met[villain.grade === 'boss' ? 'bosses' : 'villains'].add(villain.id)
  }
  const { villains, bosses } = await club.call('collection', { player })
  expect(met.villains.size).toBeGreaterThan(2)
  expect(new Set(villains.map(({ id }) => id))).toEqual(met.villains)
  expect(bosses.length).toBeGreaterThan(0)
  expect([...met.bosses]).toEqual(expect.arrayContaining(bosses.map(({ id }) => id)))
})
