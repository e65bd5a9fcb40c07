import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MIGRATIONS } from '../../store/migrations'
import { openClub, playOn } from '../club'
import { FIXTURES, RELEASES, folderWithFixture, openFilledClub } from '../fixture'
import { checksumOf } from './make-fixtures'
import { SURVEYED_AT, survey } from './survey'

const read = (...path) => JSON.parse(readFileSync(join(FIXTURES, ...path), 'utf8'))

describe.each(RELEASES)('%s', (release) => {
  test('its migrations have not been edited', () => {
    const sums = read(release, 'migrations.json')
    expect(MIGRATIONS.slice(0, sums.length).map(checksumOf)).toEqual(sums)
  })

  describe.each([release, `${release}/events`])('the club in %s', (from) => {
    test('opens whole, and its unfinished games of both kinds can be played on', async () => {
      const club = await openFilledClub(folderWithFixture(from))
      expect(await survey(club)).toMatchObject(read(from, 'survey.json'))
      const unfinished = (await club.call('unfinishedGames')).filter(({ dice }) => dice === 'app')
      expect(unfinished.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(['tennis', 'hero-run']),
      )
      for (const { id } of unfinished)
        expect((await playOn(club, await club.call('openGame', { game: id }))).over).toBe(true)
    })

    test('can be restored', async () => {
      const club = openClub()
      club.world.time = new Date(SURVEYED_AT).getTime()
      club.world.picked = join(folderWithFixture(from), 'club.sqlite')
      await club.call('planRestore', { from: 'file' })
      await club.call('restorePlanned')
      expect(await survey(club)).toMatchObject(read(from, 'survey.json'))
    })
  })

  test('its tournaments can be played to a champion', async () => {
    const club = await openFilledClub(folderWithFixture(`${release}/events`))
    for (const { id: event } of await club.call('events')) {
      let view = await club.call('event', { event })
      for (; view.fixtures.length > 0; view = await club.call('event', { event })) {
        const [{ fixture, sides }] = view.fixtures
        await club.call('concede', { event, fixture, loser: sides[1][0] })
      }
      expect(view.champions).not.toEqual([])
    }
  })

  const files = ['tennis', 'hero-run', 'held', 'adventure', 'tour'].filter((kind) =>
    existsSync(join(FIXTURES, release, `${kind}.json`)),
  )

  test.each(files)('its %s file opens whole', async (kind) => {
    const club = openClub()
    club.world.picked = join(FIXTURES, release, `${kind}.json`)
    await club.call('openFiles', {})
    await club.call('importOpened')
    expect((await club.call('openGame', { game: 1 })).over).toBe(true)
    club.world.picked = join(club.folder, 'again.json')
    await club.call('exportGames', { game: 1 })
    const { version, setup, moves } = read(release, `${kind}.json`)
    const again = JSON.parse(readFileSync(club.world.picked, 'utf8'))
    expect(again).toMatchObject({ version, setup, moves })
  })
})
