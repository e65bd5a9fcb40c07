import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { using } from '../../store/database/copies'
import { openClub, playOn, tempFolder, tennisPlan } from '../../testing/club'
import { openEvent } from '../../testing/events'
import { markNewer, spoilPagesWith } from '../../testing/damage'
import { FIXTURES, openFilledClub } from '../../testing/fixture'

const run = (path, sql) => using(new Database(path), (db) => db.exec(sql))

test('a restore shows both clubs, replaces everything, and can be taken back', async () => {
  const [there, here] = [await openFilledClub(), openClub()]
  await playOn(here, await here.call('startTennis', tennisPlan(['Cy', 'Di'])), 2)
  const before = here.dump()
  await there.call('saveBackup')
  here.world.picked = there.world.picked

  await here.refused('not-found', 'restorePlanned')
  expect(await here.call('planRestore', { from: 'file' })).toMatchObject({
    present: { players: 2, finished: 0, unfinished: 1, events: 0, lastPlayed: null },
    incoming: { players: 5, finished: 9, unfinished: 4, events: 2 },
  })
  expect(here.dump()).toEqual(before)
  await here.call('restorePlanned')
  expect(here.dump()).toEqual(there.dump())
  expect(await here.call('openGame', { game: 1 })).toEqual(
    await there.call('openGame', { game: 1 }),
  )

  const [{ name, kind }] = (await here.call('backups')).list
  expect(kind).toBe('before-restore')
  await here.call('planRestore', { name })
  await here.call('restorePlanned')
  expect(here.dump()).toEqual(before)
})

const NOT_ONE = 'not a Dice Club backup'

test.each([
  ['an empty file', (path) => truncateSync(path, 0), NOT_ONE],
  ['a game file', (path) => copyFileSync(join(FIXTURES, 'version-1/tennis.json'), path), NOT_ONE],
  ["another program's database", (path) => run(path, 'PRAGMA application_id = 0'), NOT_ONE],
  ['a backup cut short', (path) => truncateSync(path, 50_000), 'damaged or cut short'],
  ['a spoilt backup', (path) => spoilPagesWith(path, '"roll":'), 'damaged or cut short'],
  ['a backup with a table gone', (path) => run(path, 'DROP TABLE rolls'), 'damaged or cut short'],
  ['a newer backup', markNewer, 'update the app'],
])('%s is refused, and nothing changes', async (_, spoil, words) => {
  const club = await openFilledClub()
  const path = (club.world.picked = join(tempFolder(), 'backup.sqlite'))
  await club.call('saveBackup')
  await club.call('planRestore', { from: 'file' })
  spoil(path)
  const [bytes, files] = [readFileSync(path), readdirSync(club.folder)]

  // It was sound when it was planned, so the restore itself must look again.
  expect(await club.refused('bad-file', 'restorePlanned')).toContain(words)
  expect(await club.refused('bad-file', 'planRestore', { from: 'file' })).toContain(words)
  await club.refused('not-found', 'restorePlanned')
  expect(readFileSync(path).equals(bytes)).toBe(true)
  expect(readdirSync(club.folder)).toEqual(files)
})

test('a folder, a missing file, a path for a name and the club itself are refused', async () => {
  const club = await openFilledClub()
  mkdirSync(join(club.folder, 'folder'))
  for (const name of ['folder', 'missing', 'club.sqlite']) {
    club.world.picked = join(club.folder, name)
    await club.refused('bad-file', 'planRestore', { from: 'file' })
  }
  await club.refused('bad-file', 'saveBackup')
  await club.refused('not-found', 'planRestore', { name: '../club.sqlite' })
})

test('nothing is restored if the present club cannot be backed up first', async () => {
  const club = openClub()
  await club.call('saveBackup')
  await club.call('addPlayers', { names: ['Ann'] })
  writeFileSync(join(club.folder, 'backups'), 'in the way')
  await club.call('planRestore', { from: 'file' })
  await club.refused('disk-fault', 'restorePlanned')
})

test('a restore shows the typed results that it would lose', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'round-robin', ['Ann', 'Bo', 'Cy'])
  await club.call('saveBackup')
  const { at } = await cup.type('Ann', 'Bo')
  expect(await club.call('planRestore', { from: 'file' })).toMatchObject({
    present: { eventResults: 1, lastPlayed: at },
    incoming: { eventResults: 0, lastPlayed: null },
  })
})
