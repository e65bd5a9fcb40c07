import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { rowsOf } from '../../testing/club'
import { spoilPagesWith } from '../../testing/damage'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'
import { LOUDER, REBUILD, openWith } from '../../testing/upgrade'
import { clubIdOf } from './label'
import { MIGRATIONS } from '../migrations'
import { connect } from './open'

async function closedClub() {
  const club = await openFilledClub()
  const before = club.dump()
  club.services.clubFile.close()
  return { ...club, before }
}

function opened(file) {
  const store = connect(file)
  onTestFinished(() => store.close())
  return store
}

test('a table is rebuilt without losing its children, after a backup', async () => {
  const { folder, before } = await closedClub()
  const clubFile = await openWith(folder, [REBUILD, LOUDER])
  onTestFinished(() => clubFile.close())
  const after = rowsOf(clubFile.store)
  expect(before.members).toHaveLength(8)
  expect(after.members).toEqual(before.members)
  expect(after.entrants).toMatchObject(before.entrants)
  expect(after.settings).toContainEqual({ name: 'volume', value: '99' })
  expect(clubFile.store.value('PRAGMA user_version')).toBe(MIGRATIONS.length + 2)
  expect(clubFile.store.value('PRAGMA foreign_keys')).toBe(1)

  const [backup] = clubFile.backupFolder.list()
  expect(backup.kind).toBe('before-update')
  expect(rowsOf(opened(backup.path))).toEqual(before)
})

test.each([
  ['fails', 'SELECT * FROM nowhere', 'no such table'],
  ['leaves orphans', 'DELETE FROM players', 'without its parent'],
])('a migration that %s undoes the whole upgrade', async (_, sql, words) => {
  const { folder, file, before } = await closedClub()
  const { trouble } = await openWith(folder, [REBUILD, sql])
  expect(trouble).toEqual({ kind: 'unavailable', message: expect.stringContaining(words) })
  expect(rowsOf(opened(file))).toEqual(before)
  expect(opened(file).value('PRAGMA user_version')).toBe(MIGRATIONS.length)
})

test('without a backup there is no migration', async () => {
  const { folder, file, before } = await closedClub()
  rmSync(join(folder, 'backups'), { recursive: true, force: true })
  writeFileSync(join(folder, 'backups'), 'in the way')
  expect((await openWith(folder, [LOUDER])).trouble.kind).toBe('unavailable')
  expect(rowsOf(opened(file))).toEqual(before)
})

test("the first release's club is backed up as it was, so that release can still restore it", async () => {
  const { services } = await openFilledClub(folderWithFixture())
  const [backup] = services.backupFolder.list()
  expect(backup).toMatchObject({ kind: 'before-update', club: clubIdOf(services.store) })
  const [kept, released] = [backup.path, join(folderWithFixture(), 'club.sqlite')].map(opened)
  const schema = 'SELECT sql FROM sqlite_schema ORDER BY name'
  expect(kept.all(schema)).toEqual(released.all(schema))
  expect(kept.value('PRAGMA user_version')).toBe(1)
  expect(rowsOf(kept)).toEqual(rowsOf(released))
})

test.each(['"roll":', 'CREATE TABLE seats'])(
  "the first release's club, damaged where it holds %s, is set aside unmigrated",
  async (text) => {
    const folder = folderWithFixture()
    spoilPagesWith(join(folder, 'club.sqlite'), text)
    const bytes = readFileSync(join(folder, 'club.sqlite'))
    const { trouble } = await (await openFilledClub(folder)).call('clubState')
    expect(trouble.kind).toBe('damaged')
    expect(readFileSync(trouble.setAside).equals(bytes)).toBe(true)
  },
)

test('every connection flushes the drive at a commit, on macOS too', async () => {
  const store = opened((await closedClub()).file)
  expect(['synchronous', 'fullfsync'].map((name) => store.value(`PRAGMA ${name}`))).toEqual([2, 1])
})
