import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { fileCalls } from '#shared/contract/files'
import { dayOf } from '#shared/days'
import { Refused } from '#shared/result'
import { nameOf } from '../../files/sources'
import { dropDrafts, placeDrafts, writeWhole } from '../../files/write'
import { gameById } from '../../club/play/loaded-games'
import { isSealed } from '../../club/play/daily-seal'
import type { Dialogs } from '../dialogs'
import type { Handlers } from '../handler'

const GAME_FILES = { name: 'Dice Club games', extensions: ['json'] }
const TABLES = { name: 'Comma-separated values', extensions: ['csv'] }
const WORKBOOKS = { name: 'Spreadsheet', extensions: ['xlsx'] }
const PICTURES = { name: 'Picture', extensions: ['png'] }
const PDFS = { name: 'PDF document', extensions: ['pdf'] }

const fileName = (words: string) => words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, 60)

async function saveAs(
  dialogs: Dialogs,
  name: string,
  filter: typeof TABLES,
  content: () => Promise<string | Uint8Array>,
): Promise<string | null> {
  const path = await dialogs.save(`${fileName(name)}.${filter.extensions[0]}`, filter)
  if (!path) return null
  writeWhole(path, [await content()])
  return basename(path)
}

export const fileHandlers: Handlers<typeof fileCalls> = {
  async openFiles(club, { dropped, handed }) {
    const paths = async () => (handed ? club.dialogs.handed() : club.dialogs.open(GAME_FILES))
    const sources = dropped ?? (await paths()).map((path) => ({ path }))
    if (sources.length === 0) return null
    const { counts, games, checked } = await club.bulk.run(
      'checkFiles',
      { sources, stop: club.pendingImport.stop },
      club.progress('Checking every move', 'cancelImport'),
    )
    club.pendingImport.keep(checked, games)
    const { added, updated, known, reserved } = counts
    return {
      names: sources.map(nameOf),
      count: added + updated + known + reserved,
      fresh: added + updated,
      updated,
      reserved,
      games: games.map(({ info }) => info),
    }
  },

  async importOpened(club) {
    const checked = club.pendingImport.checked()
    const imported = await club.bulk.run(
      'importGames',
      { checked, stop: club.pendingImport.stop, now: club.now(), entropy: club.entropy() },
      club.progress('Moves and other changes wait while games are imported', 'cancelImport'),
    )
    club.pendingImport.close(checked)
    return imported
  },

  cancelImport: (club) => club.pendingImport.cancel(),

  readWorksheets: async (_, { name, bytes }) =>
    (await import('../../files/worksheets')).worksheetsIn(name, bytes),

  async exportGames(club, { game }) {
    const one = game === undefined ? undefined : gameById(club.store, game)
    if (one && isSealed(one, club.now()))
      throw new Refused('not-allowed', "Today's daily runs can be exported once the day has ended")
    const title = one ? one.seats.map(({ name }) => name).join(' ') : 'dice-club games'
    const path = await club.dialogs.save(
      `${fileName(title)}-${one?.day ?? dayOf(club.now())}.json`,
      GAME_FILES,
    )
    if (!path) return null
    const { files, ...counts } = await club.bulk.run(
      'exportGames',
      { path, game, now: club.now() },
      club.progress('Exporting games'),
    )
    // Only now is it known whether the export is split, and so what its files are called.
    const taken = files.filter((file) => file !== path && existsSync(file))
    if (taken.length > 0 && !(await club.dialogs.mayReplace(taken))) {
      dropDrafts(files)
      return null
    }
    placeDrafts(files)
    return { ...counts, files: files.map((file) => basename(file)) }
  },

  exportTable: ({ dialogs }, { name, rows }) =>
    saveAs(dialogs, name, TABLES, async () => (await import('../../files/csv')).csvOf(rows)),

  exportWorkbook: ({ dialogs }, { name, tables }) =>
    saveAs(dialogs, name, WORKBOOKS, async () =>
      (await import('../../files/workbook')).workbookOf(tables),
    ),

  exportPicture: ({ dialogs }, { name, png }) => saveAs(dialogs, name, PICTURES, async () => png),

  exportPdf: ({ dialogs, printer }, { name }) => saveAs(dialogs, name, PDFS, () => printer.pdf()),

  print: ({ printer }) => printer.print(),
}
