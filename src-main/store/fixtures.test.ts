import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { GAME_KINDS } from '#shared/games'
import { openClub, playOn } from '../testing/club'
import { FIXTURES, folderWithFixture, openFilledClub } from '../testing/fixture'
import { survey } from '../testing/survey'
import { MIGRATIONS } from './migrations'

const RELEASED = ['e8be75364de32b79ec311ce965116167ce2a543b7a5c1f29f99a1d7ce4d10592']

test('a released migration is never edited', () => {
  const sums = MIGRATIONS.map((sql) => createHash('sha256').update(sql).digest('hex'))
  expect(sums.slice(0, RELEASED.length)).toEqual(RELEASED)
})

describe.each(RELEASED.map((_, index) => index + 1))('version %i', (version) => {
  const path = (name) => join(FIXTURES, `version-${version}`, name)
  const read = (name) => JSON.parse(readFileSync(path(name), 'utf8'))

  test('its club opens whole, and every unfinished game can be played on', async () => {
    const club = await openFilledClub(folderWithFixture(version))
    expect(await survey(club)).toMatchObject(read('survey.json'))
    const unfinished = (await club.call('unfinishedGames')).filter(({ dice }) => dice === 'app')
    expect(new Set(unfinished.map(({ kind }) => kind))).toEqual(new Set(GAME_KINDS))
    for (const { id } of unfinished)
      expect((await playOn(club, await club.call('openGame', { game: id }))).over).toBe(true)
  })

  test('its club can be restored', async () => {
    const club = openClub()
    club.world.time = new Date('2026-05-14T23:00').getTime()
    club.world.picked = join(folderWithFixture(version), 'club.sqlite')
    await club.call('planRestore', { from: 'file' })
    await club.call('restorePlanned')
    expect(await survey(club)).toMatchObject(read('survey.json'))
  })

  test.each(GAME_KINDS)('its %s file opens whole', async (kind) => {
    const club = openClub()
    club.world.picked = path(`${kind}.json`)
    await club.call('openFiles', {})
    await club.call('importOpened')
    expect((await club.call('openGame', { game: 1 })).over).toBe(true)
    club.world.picked = join(club.folder, 'again.json')
    await club.call('exportGames', { game: 1 })
    const { setup, moves } = read(`${kind}.json`)
    expect(JSON.parse(readFileSync(club.world.picked, 'utf8'))).toMatchObject({ setup, moves })
  })
})
