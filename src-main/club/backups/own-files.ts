import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { Refused } from '#shared/result'
import { NOTE_FILES } from '../../files/note'
import { isSameFile } from '../../store/database/database-files'
import { isSetAside, readName } from './names'

const taken = (what: string) => new Refused('bad-file', `That file is ${what}: choose another`)

export function mustNotBeTheClub(club: string, path: string): void {
  if (isSameFile(path, club)) throw taken('the club now in use')
}

/**
 * Refuses a path at which a write would harm the club: its file, by any link or spelling; the
 * journals and notes beside it, there yet or not; or a backup. An export's numbered parts need no
 * check of their own: no name here ends in a number that its stem would not be refused without.
 */
export function mustBeFreeToWrite(club: string, path: string): void {
  mustNotBeTheClub(club, path)
  // Windows and macOS ignore case.
  const name = basename(path).toLowerCase()
  const isReserved = name.startsWith(basename(club)) || Object.values(NOTE_FILES).includes(name)
  if (isReserved && isSameFile(dirname(path), dirname(club))) throw taken('one that the club needs')
  if ((readName(name) || isSetAside(name)) && existsSync(path)) throw taken('a backup of a club')
}
