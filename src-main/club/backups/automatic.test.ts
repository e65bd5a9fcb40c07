import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { dayOf } from '#shared/days'
import { openClub, tempFolder } from '../../testing/club'
import { spoilPagesWith } from '../../testing/damage'
import { folderWithFilledClub, openFilledClub } from '../../testing/fixture'
import { EVERY_MS, FIRST_AFTER_MS, keepBackingUp } from './automatic'

beforeEach(() => {
  vi.useFakeTimers()
  return () => void vi.useRealTimers()
})

function running(club) {
  const quit = keepBackingUp(club.services, (error) => club.faults.push(error))
  const list = () => club.services.backupFolder.list()
  async function pass(ms) {
    club.world.time += ms
    await vi.advanceTimersByTimeAsync(ms)
    return list().length
  }
  const change = () => club.call('addPlayers', { names: [`Player ${club.world.time}`] })
  return { ...club, quit, list, pass, change }
}

test('a backup is made after the launch, during play and on quitting, but only of changes', async () => {
  const club = running(openClub())
  expect(await club.pass(EVERY_MS)).toBe(0)
  await club.change()
  expect(await club.pass(EVERY_MS)).toBe(1)
  expect(await club.pass(EVERY_MS)).toBe(1)
  await club.change()
  await club.quit()
  expect(club.list()).toHaveLength(2)

  const idle = running(await openFilledClub(club.folder))
  await idle.pass(EVERY_MS)
  await idle.quit()
  expect(idle.list()).toHaveLength(2)

  const next = running(await openFilledClub(club.folder))
  await next.change()
  expect(await next.pass(FIRST_AFTER_MS - 1)).toBe(2)
  expect(await next.pass(1)).toBe(3)
})

test('rotation keeps the latest five, a week of days and six months, and all that is not its own', async () => {
  const club = openClub()
  const { backupFolder } = club.services
  await club.call('backUp')
  const made = []
  for (let month = 6; month <= 12; month++)
    made.push(`2026-${`${month}`.padStart(2, '0')}-01T10:00`)
  for (let day = 2; day <= 9; day++) made.push(`2026-12-0${day}T10:00`)
  for (let hour = 11; hour <= 16; hour++) made.push(`2026-12-09T${hour}:00`)
  const strangers = [
    'notes.txt',
    'dice-club-2020-01-01-000000-automatic.sqlite.partial',
    'dice-club-2020-01-02-000000-automatic.sqlite.partial',
  ]
  for (const name of strangers) writeFileSync(join(backupFolder.folder, name), '')
  // The first was cut off long ago; the second is another computer's, still being written.
  utimesSync(join(backupFolder.folder, strangers[1]), 0, 0)
  for (const time of made) {
    club.world.time = new Date(time).getTime()
    await backupFolder.add('automatic')
  }
  const kept = backupFolder
    .list()
    .map(({ at }) => `${dayOf(at).slice(5)} ${new Date(at).getHours()}`)
  expect(kept).toEqual([
    ...['12-09 16', '12-09 15', '12-09 14', '12-09 13', '12-09 12'],
    ...['12-08 10', '12-07 10', '12-06 10', '12-05 10', '12-04 10', '12-03 10'],
    ...['11-01 10', '10-01 10', '09-01 10', '08-01 10', '07-01 10'],
    '05-13 12',
  ])
  expect(strangers.map((name) => existsSync(join(backupFolder.folder, name)))).toEqual([
    true,
    false,
    true,
  ])

  club.world.time = new Date('2001-01-01T10:00').getTime()
  await backupFolder.add('automatic')
  expect(backupFolder.list()[0].at).toBe(club.world.time)
})

test('a missing folder is told once, and the data folder stands in until it is back', async () => {
  const club = running(openClub())
  const drive = (club.world.picked = tempFolder())
  await club.call('setBackupFolder', { to: 'chosen' })
  rmSync(drive, { recursive: true })
  await club.change()
  await club.pass(2 * EVERY_MS)
  expect(club.pushes.filter(({ type }) => type === 'warning')).toEqual([
    { type: 'warning', message: expect.stringContaining(`${drive} cannot be found`) },
  ])
  expect(existsSync(drive)).toBe(false)
  expect(readdirSync(join(club.folder, 'backups'))).not.toEqual([])

  mkdirSync(drive)
  await club.pass(EVERY_MS)
  expect(readdirSync(drive)).toHaveLength(1)
  expect((await club.call('backups')).problem).toBeNull()
})

test('a folder that takes no backup is not taken on', async () => {
  const club = openClub()
  club.world.picked = join(club.folder, 'nowhere')
  await club.refused('disk-fault', 'setBackupFolder', { to: 'chosen' })
  expect((await club.call('backups')).chosen).toBe(false)
})

test('damage that play has not met is found by the check, and never backed up', async () => {
  const folder = folderWithFilledClub()
  spoilPagesWith(join(folder, 'club.sqlite'), '"roll":')
  const club = running(await openFilledClub(folder))
  await club.pass(FIRST_AFTER_MS)
  expect((await club.call('clubState')).trouble.kind).toBe('damaged')
  expect(club.list().filter(({ kind }) => kind === 'automatic')).toEqual([])
})
