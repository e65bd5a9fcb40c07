import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect } from '../../store/database/open'
import { idOf, openClub, win } from '../../testing/club'
import { imported, record } from '../../testing/files'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

const ODD = ['\u2800', `x${'\u0301'.repeat(450)}`]

test("the first release's Sıla is still found, and Sila is someone else", async () => {
  const folder = folderWithFixture()
  const released = connect(join(folder, 'club.sqlite'))
  released.run(`INSERT INTO players (name, name_key) VALUES ('Sıla', 'sila')`)
  released.close()
  const club = await openFilledClub(folder)
  const stored = await idOf(club, 'Sıla')
  const [{ id: added }] = await club.call('addPlayers', { names: ['Sila'] })
  const { seats } = await win(club, ['sıla', 'SILA'])
  expect(seats.map(({ playerId }) => playerId)).toEqual([stored, added])
})

test('a name that can no longer be typed opens from a file, and its player can play', async () => {
  const club = openClub()
  for (const name of ODD) await club.refused('bad-name', 'addPlayers', { names: [name] })
  await imported(club, record(ODD))
  const { id: game } = await win(club, ODD)
  const { seats } = await club.call('rematch', { game })
  expect(seats.map(({ name }) => name)).toEqual(ODD.toReversed())
  expect(await club.call('players')).toHaveLength(2)
})
