import { copyFileSync, cpSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { using } from '../../store/database/copies'
import { openClub, tempFolder } from '../../testing/club'
import { FIXTURES, folderWithFixture, openFilledClub } from '../../testing/fixture'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

afterEach(() => void vi.unstubAllEnvs())

/** Adds a player and makes an automatic backup, so many times, moving the clock before each. */
async function goOn(club, times = 1, step = MINUTE) {
  for (let time = 0; time < times; time++) {
    club.world.time += step
    await club.call('addPlayers', { names: [`Player ${(await club.call('players')).length}`] })
    await club.services.backupFolder.add('automatic')
  }
}

async function sendTo(club, folder) {
  club.world.picked = folder
  return club.call('setBackupFolder', { to: 'chosen' })
}

async function restore(club, which) {
  await club.call('planRestore', which)
  await club.call('restorePlanned')
}

const playersInLatest = async (club) =>
  (await club.call('planRestore', { from: 'latest' })).incoming.players

/** A first launch on another computer, pointed at a folder. */
async function newcomerTo(folder) {
  const club = openClub()
  return { ...club, answer: await sendTo(club, folder) }
}

describe('the latest backup is the last that was made', () => {
  test('after a flight west', async () => {
    const club = openClub()
    vi.stubEnv('TZ', 'Europe/Berlin')
    await goOn(club)
    vi.stubEnv('TZ', 'America/New_York')
    await goOn(club)
    expect(await club.call('planRestore', { from: 'latest' })).toMatchObject({
      at: club.world.time,
      incoming: { players: 2 },
    })
  })

  test('after a week with the clock a month fast, and five are still kept', async () => {
    const club = openClub()
    club.world.time += 30 * DAY
    await goOn(club, 7, DAY)
    club.world.time -= 37 * DAY
    await goOn(club, 5)
    const players = []
    for (const { name } of (await club.call('backups')).list.slice(0, 5))
      players.push((await club.call('planRestore', { name })).incoming.players)
    expect(players).toEqual([12, 11, 10, 9, 8])
  })

  test('after a restore to an earlier point, here and on a new computer', async () => {
    const [club, drive] = [openClub(), tempFolder()]
    await sendTo(club, drive)
    await goOn(club, 4)
    await restore(club, { name: (await club.call('backups')).list[3].name })
    await goOn(club, 1, -DAY)
    expect(await playersInLatest(club)).toBe(2)
    expect(await playersInLatest(await newcomerTo(drive))).toBe(2)
  })

  test('when the notes of what was made here are lost', async () => {
    const club = openClub()
    await goOn(club, 3)
    club.services.clubFile.close()
    rmSync(join(club.folder, 'backups.json'))
    const again = openClub({ folder: club.folder })
    await goOn(again, 1, -DAY)
    expect(await playersInLatest(await newcomerTo(join(club.folder, 'backups')))).toBe(4)
  })
})

describe('in a shared folder', () => {
  test("a new computer is offered the club that is there, and never deletes that one's backups", async () => {
    const [owner, drive] = [openClub(), tempFolder()]
    await sendTo(owner, drive)
    await goOn(owner, 5)
    const before = readdirSync(drive)

    const club = await newcomerTo(drive)
    expect(club.answer).toMatchObject({ offerRestore: true, folder: drive })
    expect(club.answer.list.map(({ from }) => from)).toEqual(Array(5).fill('another-club'))
    expect(readdirSync(drive)).toEqual(before)
    await club.call('backUp')
    expect(await playersInLatest(club)).toBe(5)

    await goOn(club, 8)
    expect(readdirSync(drive)).toEqual(expect.arrayContaining(before))
    expect((await club.call('backups')).offerRestore).toBe(false)
    expect([await playersInLatest(owner), await playersInLatest(club)]).toEqual([5, 8])
  })

  test.each(['a restore', 'copying its data folder'])(
    'a club carried off by %s keeps five backups on each computer',
    async (how) => {
      const [first, drive] = [openClub(), tempFolder()]
      await goOn(first)
      await sendTo(first, drive)
      const folder = tempFolder()
      if (how !== 'a restore') cpSync(first.folder, folder, { recursive: true })
      const second = openClub({ folder })
      if (how === 'a restore') {
        await sendTo(second, drive)
        await restore(second, { from: 'latest' })
      }
      await goOn(first, 6)
      await goOn(second, 9)
      expect([await playersInLatest(first), await playersInLatest(second)]).toEqual([7, 10])
      const { list } = await first.call('backups')
      expect(list.filter(({ from }) => from === 'another-computer')).toHaveLength(5)
      expect(readdirSync(drive).filter((name) => name.includes('automatic'))).toHaveLength(10)
    },
  )

  test('a club that a restore has replaced keeps its backups', async () => {
    const club = openClub()
    await goOn(club, 5)
    const before = readdirSync(join(club.folder, 'backups'))
    club.world.picked = join(folderWithFixture(), 'club.sqlite')
    await restore(club, { from: 'file' })
    await goOn(club, 6)
    expect(readdirSync(join(club.folder, 'backups'))).toEqual(expect.arrayContaining(before))
  })
})

test("the first release's backups go by how far they had got, are kept, and restore", async () => {
  const drive = tempFolder()
  const names = [9, 8, 7, 6, 5, 4].map(
    (hour) => `dice-club-2026-05-20-0${hour}0000-automatic.sqlite`,
  )
  for (const [added, name] of names.entries()) {
    copyFileSync(join(FIXTURES, 'version-1/club.sqlite'), join(drive, name))
    using(new Database(join(drive, name)), (db) => {
      db.pragma('journal_mode = DELETE')
      for (let player = 0; player < added; player++)
        db.exec(`INSERT INTO players (name, name_key) VALUES ('n${player}', 'n${player}')`)
    })
  }
  const club = await newcomerTo(drive)
  expect(club.answer.list.map(({ name }) => name)).toEqual(names.toReversed())
  await restore(club, { from: 'latest' })
  expect(await club.call('players')).toHaveLength(10)

  await goOn(club, 6)
  expect(await playersInLatest(club)).toBe(16)
  const { list } = await club.call('backups')
  expect(list.filter(({ name, from }) => names.includes(name) && from === 'here')).toHaveLength(6)
})

test('a backup that is renamed and copied later still says when it was made', async () => {
  const club = await openFilledClub()
  await club.call('saveBackup')
  utimesSync(club.world.picked, new Date(2030, 0), new Date(2030, 0))
  expect(await club.call('planRestore', { from: 'file' })).toMatchObject({
    at: club.world.time,
    dated: true,
  })

  club.world.picked = join(folderWithFixture(), 'club.sqlite')
  const old = await club.call('planRestore', { from: 'file' })
  expect(old).toMatchObject({ dated: false, at: old.incoming.lastPlayed })
})
