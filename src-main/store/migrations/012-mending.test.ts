import { expect, test } from 'vitest'
import { at, openClub } from '../../testing/club'
import { DAY, openEvent, tennisTerms } from '../../testing/events'
import mending from './012-mending.sql?raw'

test('first attempts and typed games are found as they would have been noted', async () => {
  const club = openClub()
  for (const name of ['Ann', 'Bo', 'Ann', 'Ann', 'Bo']) {
    await club.call('giveUp', { ...at(await club.call('startDaily', { name })), seat: 0 })
    club.world.time += DAY / 5
  }
  const terms = tennisTerms({ countTyped: true })
  await (await openEvent(club, 'single-elimination', ['Ann', 'Bo'], { terms })).type('Ann', 'Bo')
  const noted = club.dump()
  expect(noted.first_attempts).toHaveLength(4)

  club.services.store.db.exec(`
    DROP TABLE first_attempts;
    ALTER TABLE games DROP COLUMN typed;
    ALTER TABLE games DROP COLUMN rating_withheld;
    ${mending}`)
  expect(club.dump()).toEqual(noted)
})
