import {
  chmodSync,
  cpSync,
  existsSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { describe, expect, test } from 'vitest'
import { at, openClub, playOn, tempFolder, tennisPlan } from '../../testing/club'
import { markNewer, spoilPagesWith } from '../../testing/damage'
import { openFilledClub } from '../../testing/fixture'

/** A filled club, backed up and then closed. */
async function backedUp() {
  const club = await openFilledClub()
  await club.call('backUp')
  const before = club.dump()
  club.services.clubFile.close()
  return { ...club, before }
}

describe('a damaged club', () => {
  test.each([
    ['emptied', (file) => truncateSync(file, 0)],
    ['cut in half', (file) => truncateSync(file, statSync(file).size / 2)],
    ['a byte short', (file) => truncateSync(file, statSync(file).size - 1)],
    ['overwritten', (file) => writeFileSync(file, 'Dear Ann'.repeat(1000))],
    ['without its schema', (file) => spoilPagesWith(file, 'CREATE TABLE seats')],
  ])('%s is set aside as it is, and the latest backup restores it', async (_, spoil) => {
    const { folder, file, before } = await backedUp()
    spoil(file)
    const bytes = readFileSync(file)
    const { trouble } = await (await openFilledClub(folder)).call('clubState')
    expect(trouble.kind).toBe('damaged')
    expect(readFileSync(trouble.setAside).equals(bytes)).toBe(true)

    // Quitting without choosing must not lead to a silently empty club.
    const club = await openFilledClub(folder)
    expect((await club.call('clubState')).trouble).toEqual(trouble)
    expect(await club.attempt('voidGame', { game: 1, voided: true })).toMatchObject({
      code: 'club-closed',
    })
    expect(await club.call('planRestore', { from: 'latest' })).toMatchObject({ present: null })
    await club.call('restorePlanned')
    expect(club.dump()).toEqual(before)
    expect(existsSync(trouble.setAside)).toBe(true)
  })

  test.each([['openGame', { game: 1 }], ['backUp']])(
    'is set aside when %s finds it so',
    async (...call) => {
      const { folder, file, services } = await backedUp()
      const backups = services.backupFolder.list()
      spoilPagesWith(file, '"roll":')
      const club = await openFilledClub(folder)
      expect((await club.call('clubState')).trouble).toBeNull()
      expect(await club.attempt(...call)).toMatchObject({ code: 'club-closed' })
      expect(club.pushes).toContainEqual({ type: 'trouble' })
      expect(existsSync(file)).toBe(false)
      expect(services.backupFolder.list()).toEqual(backups)
    },
  )

  test('is offered the newest backup that is good, from a chosen folder too', async () => {
    const club = await openFilledClub()
    club.world.picked = tempFolder()
    await club.call('setBackupFolder', { to: 'chosen' })
    club.world.time += 60_000
    await club.call('backUp')
    const [newest, older] = club.services.backupFolder.list()
    club.services.clubFile.close()
    spoilPagesWith(newest.path, '"roll":')
    truncateSync(club.file, 0)
    const again = await openFilledClub(club.folder)
    expect((await again.call('planRestore', { from: 'latest' })).name).toBe(older.name)
  })

  test('with no backup can be started afresh, as no other can', async () => {
    const first = openClub()
    await first.refused('not-allowed', 'startAfresh')
    first.services.clubFile.close()
    truncateSync(first.file, 10)
    const club = openClub({ folder: first.folder })
    expect(await club.call('planRestore', { from: 'latest' })).toBeNull()
    await club.call('startAfresh')
    expect(await club.call('players')).toEqual([])
  })
})

test.each(['its file', 'its log'])(
  'a club that is newer in %s is left untouched',
  async (where) => {
    const source = await openFilledClub()
    if (where === 'its log') source.services.store.db.pragma('user_version = 99')
    else source.services.clubFile.close()
    const folder = tempFolder()
    cpSync(source.folder, folder, { recursive: true })
    const file = source.file.replace(source.folder, folder)
    if (where === 'its file') markNewer(file)
    const bytes = () =>
      [file, `${file}-wal`].map((each) => existsSync(each) && readFileSync(each, 'hex'))
    const before = bytes()

    const club = await openFilledClub(folder)
    club.world.picked = source.file
    expect((await club.call('reopenClub')).trouble.kind).toBe('newer')
    for (const call of [
      ['players'],
      ['backUp'],
      ['openFiles', {}],
      ['planRestore', { from: 'file' }],
    ])
      expect((await club.attempt(...call)).message).toContain('update the app')
    club.services.clubFile.close()
    expect(bytes()).toEqual(before)
  },
)

test('with no room left, a move is refused with the cause, and plays the same once there is', async () => {
  const start = (club) =>
    club.call('startTennis', tennisPlan(['Ann', 'Bo'], { format: 'set', rated: true }))
  const club = openClub()
  const { store } = club.services
  let view = await start(club)
  // SQLite's own limit gives just the error that a full disk does.
  store.db.pragma(`max_page_count = ${store.value('PRAGMA page_count')}`)
  const move = () => ({ ...at(view), stroke: view.board.turn.usual })
  for (let result; (result = await club.attempt('playStroke', move())).ok;) view = result.value

  expect(await club.refused('disk-full', 'playStroke', move())).toContain(`${club.folder} is full`)
  expect((await club.call('openGame', { game: view.id })).board).toEqual(view.board)
  store.db.pragma('max_page_count = 1000000')
  const untroubled = openClub()
  expect(await playOn(club, view)).toEqual(await playOn(untroubled, await start(untroubled)))
})

test.skipIf(process.platform === 'win32').each([
  ['folder', 0o555, 0o777],
  ['file', 0o444, 0o666],
])('a read-only %s is named, and play goes on once it is mended', async (which, locked, mended) => {
  const paths = await backedUp()
  chmodSync(paths.folder, 0o777)
  chmodSync(paths.file, 0o666)
  chmodSync(paths[which], locked)
  // Root may write anywhere, so it stands down to an ordinary user.
  const user = process.geteuid()
  if (user === 0) process.seteuid(65534)
  try {
    const club = await openFilledClub(paths.folder)
    expect((await club.call('clubState')).trouble.message).toContain(
      `${paths.folder} or a file in it is read-only`,
    )
    process.seteuid(user)
    chmodSync(paths[which], mended)
    expect((await club.call('reopenClub')).trouble).toBeNull()
    expect(club.dump()).toEqual(paths.before)
    expect(
      (await playOn(club, await club.call('startTennis', tennisPlan(['Ann', 'Bo'])))).over,
    ).toBe(true)
  } finally {
    process.seteuid(user)
  }
})
