import { existsSync, renameSync, rmSync, truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openClub, tempFolder } from '../../testing/club'
import { openFilledClub } from '../../testing/fixture'

const reopened = ({ folder }) => openFilledClub(folder)
const troubleOf = async (club) => (await club.call('clubState')).trouble

/** A club that is backed up, gains a player, and then has its file moved away. */
async function mislaid() {
  const club = await openFilledClub()
  await club.call('backUp')
  const backedUp = club.dump()
  await club.call('addPlayers', { names: ['Latecomer'] })
  const last = club.dump()
  club.services.clubFile.close()
  renameSync(club.file, `${club.file}.moved`)
  const putBack = () => renameSync(`${club.file}.moved`, club.file)
  return { ...(await reopened(club)), backedUp, last, putBack }
}

test('a missing club is named at every launch, and its backup is offered', async () => {
  const club = await mislaid()
  expect(await troubleOf(await reopened(club))).toMatchObject({ kind: 'missing', file: club.file })
  expect(existsSync(club.file)).toBe(false)
  expect(await club.call('planRestore', { from: 'latest' })).toMatchObject({ present: null })
  await club.call('restorePlanned')
  expect(club.dump()).toEqual(club.backedUp)
})

test('an empty club can be started in its place, and the backups stay', async () => {
  const club = await mislaid()
  await club.call('startAfresh')
  expect(await club.call('players')).toEqual([])
  expect((await club.call('backups')).list).toHaveLength(1)
})

test.each(['reopenClub', 'startAfresh'])('a file that is put back is kept by %s', async (name) => {
  const club = await mislaid()
  club.putBack()
  await club.call(name)
  expect(club.dump()).toEqual(club.last)
})

test('a file that is put back while a restore waits is backed up first', async () => {
  const club = await mislaid()
  await club.call('planRestore', { from: 'latest' })
  club.putBack()
  await club.call('restorePlanned')
  const { name } = (await club.call('backups')).list.find(({ kind }) => kind === 'before-restore')
  await club.call('planRestore', { name })
  await club.call('restorePlanned')
  expect(club.dump()).toEqual(club.last)
})

test('it is named too while the backup drive is unplugged', async () => {
  const club = openClub()
  club.world.picked = tempFolder()
  await club.call('setBackupFolder', { to: 'chosen' })
  club.services.clubFile.close()
  for (const path of [club.file, club.world.picked]) rmSync(path, { recursive: true })
  expect(await troubleOf(await reopened(club))).toMatchObject({ kind: 'missing' })
})

test('it is not mistaken for one that was damaged and restored long ago', async () => {
  const first = await mislaid()
  first.putBack()
  truncateSync(first.file, 10)
  const club = await reopened(first)
  await club.call('planRestore', { from: 'latest' })
  await club.call('restorePlanned')
  club.services.clubFile.close()
  rmSync(club.file)
  expect(await troubleOf(await reopened(club))).toMatchObject({ kind: 'missing' })
})
