import { linkSync, readFileSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { draftRecords, placeDrafts } from '../../files/write'
import { tempFolder } from '../../testing/club'
import { openFilledClub } from '../../testing/fixture'

test.each([
  ['exportGames', {}],
  ['exportGames', { game: 1 }],
  ['exportTable', { name: 'Wins', rows: [['Ann', 1]] }],
  ['exportWorkbook', { name: 'Wins', tables: [{ name: 'Wins', rows: [['Ann', 1]] }] }],
  ['exportPicture', { name: 'Wins', png: Uint8Array.of(1) }],
  ['exportPdf', { name: 'Wins' }],
  ['saveBackup', undefined],
])('%s %j writes over nothing that the club needs', async (name, input) => {
  // Made first, so removed last: Windows will not delete a link to a file that is open.
  const elsewhere = tempFolder()
  const club = await openFilledClub()
  await club.call('backUp')
  linkSync(club.file, join(elsewhere, 'twin.json'))
  const files = readdirSync(club.folder)
  for (const path of [
    ...['', '-wal', '-shm', '-journal', '.incoming'].map((ending) => club.file + ending),
    join(club.folder, 'CLUB.SQLITE-WAL'),
    join(club.folder, 'backups.json'),
    join(elsewhere, 'twin.json'),
    club.services.backupFolder.list()[0].path,
  ]) {
    club.world.picked = path
    await club.refused('bad-file', name, input)
  }
  expect(readdirSync(club.folder)).toEqual(files)

  club.world.picked = join(elsewhere, 'club.sqlite')
  await club.call(name, input)
  expect(readdirSync(elsewhere)).toContain('club.sqlite')
})

// Wine cannot make a link to a folder.
test.skipIf(process.platform === 'win32')('nor does a write through a linked folder', async () => {
  const club = await openFilledClub()
  const shortcut = join(tempFolder(), 'shortcut')
  symlinkSync(club.folder, shortcut)
  club.world.picked = join(shortcut, 'club.sqlite-wal')
  await club.refused('bad-file', 'exportGames', {})
})

test("an export's numbered and partial files replace a link to the club, and not the club", async () => {
  const club = await openFilledClub()
  club.services.clubFile.close()
  const [folder, before] = [tempFolder(), readFileSync(club.file)]
  for (const name of ['games.json.partial', 'games-1.json', 'games-2.json', 'games-2.json.partial'])
    linkSync(club.file, join(folder, name))
  placeDrafts(draftRecords(join(folder, 'games.json'), ['1', '2'].values(), 1))
  expect(readdirSync(folder)).toEqual(['games-1.json', 'games-2.json'])
  expect(readFileSync(club.file).equals(before)).toBe(true)
})
