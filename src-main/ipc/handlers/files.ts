import { basename } from 'node:path'
import type { fileCalls } from '#shared/contract/files'
import { dayOf } from '#shared/days'
import { Refused } from '#shared/result'
import { writeWhole } from '../../files/write'
import { gameById } from '../../club/play/tables'
import { isSealed } from '../../club/play/daily-seal'
import { infoOfRecord, nameOf } from '../../club/records/imports'
import { closeOpened, keepOpened, openedSources } from '../../club/records/opened-files'
import type { Handlers } from '../handler'

const GAME_FILES = { name: 'Dice Club games', extensions: ['json'] }
const TABLES = { name: 'Spreadsheet', extensions: ['csv'] }

const fileName = (words: string) => words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, 60)

export const fileHandlers: Handlers<typeof fileCalls> = {
  async openFiles(club, { dropped }) {
    const sources = dropped ?? (await club.dialogs.open(GAME_FILES)).map((path) => ({ path }))
    if (sources.length === 0) return null
    const { count, fresh, records } = await club.bulk.run(
      'checkFiles',
      sources,
      club.progress('Checking every move'),
    )
    keepOpened(club.store, { sources, records })
    return { names: sources.map(nameOf), count, fresh, games: records.map(infoOfRecord) }
  },

  async importOpened(club) {
    const job = { sources: openedSources(club.store), now: club.now(), entropy: club.entropy() }
    const imported = await club.bulk.run('importFiles', job, club.progress('Importing games'))
    closeOpened(club.store)
    return imported
  },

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
    const { count, files } = await club.bulk.run(
      'exportGames',
      { path, game, now: club.now() },
      club.progress('Exporting games'),
    )
    return { count, files: files.map((file) => basename(file)) }
  },

  async exportTable(club, { name, rows }) {
    const path = await club.dialogs.save(`${fileName(name)}.csv`, TABLES)
    if (!path) return null
    const { csvOf } = await import('../../files/csv')
    writeWhole(path, [csvOf(rows)])
    return basename(path)
  },
}
