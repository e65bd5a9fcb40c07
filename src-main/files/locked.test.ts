import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { openClub } from '../testing/club'

/** Stands in for Windows, which will not replace or delete a file that is open. */
const hold = vi.hoisted(() => ({ path: '', code: '', times: 0, readOnly: false }))

vi.mock('node:fs', async (original) => {
  const fs = await original()
  const fail = (code) => {
    throw Object.assign(new Error(code), { code, path: hold.path })
  }
  const unlessHeld =
    (change) =>
    (...values) =>
      values.includes(hold.path) && hold.times-- > 0 ? fail(hold.code) : change(...values)
  return {
    ...fs,
    renameSync: unlessHeld(fs.renameSync),
    rmSync: unlessHeld(fs.rmSync),
    accessSync: (...values) => (hold.readOnly ? fail('EPERM') : fs.accessSync(...values)),
  }
})

const { platform } = process
const runOn = (value) => Object.defineProperty(process, 'platform', { value })

afterEach(() => {
  runOn(platform)
  Object.assign(hold, { path: '', times: 0, readOnly: false })
})

const TABLE = { name: 'Wins', rows: [['Ann', 1]] }

function withHeldTable(how) {
  const club = openClub()
  const path = (club.world.picked = join(club.folder, 'wins.csv'))
  writeFileSync(path, 'as it was')
  runOn('win32')
  Object.assign(hold, { path, code: 'EPERM', times: Infinity, ...how })
  return { ...club, text: () => readFileSync(path, 'utf8') }
}

test.each(['EPERM', 'EBUSY'])("a scanner's brief hold (%s) is ridden out", async (code) => {
  const club = withHeldTable({ code, times: 3 })
  await club.call('exportTable', TABLE)
  expect(club.text()).toContain('Ann')
})

test('a file that stays open is named as such, and left as it was', async () => {
  const club = withHeldTable({})
  expect(await club.refused('disk-fault', 'exportTable', TABLE)).toContain(
    'wins.csv is open in another program',
  )
  expect(club.text()).toBe('as it was')
  expect(readdirSync(club.folder)).not.toContain('wins.csv.partial')
})

test('a file that really is read-only is still called so', async () => {
  await withHeldTable({ readOnly: true }).refused('read-only', 'exportTable', TABLE)
})

test('an old backup that is held does not fail the new one, and goes the next time', async () => {
  const { services, call } = openClub()
  const { backupFolder } = services
  for (let made = 0; made < 5; made++) await backupFolder.add('automatic')
  Object.assign(hold, { path: backupFolder.list()[4].path, code: 'EBUSY', times: Infinity })
  await backupFolder.add('automatic')
  expect(await call('backups')).toMatchObject({ problem: null, list: { length: 6 } })
  hold.times = 0
  await backupFolder.add('automatic')
  expect(backupFolder.list()).toHaveLength(5)
})
