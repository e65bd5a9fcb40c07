import { statSync } from 'node:fs'
import { dayOf } from '#shared/days'
import { removeWithJournals } from '../../store/database/database-files'
import { backupsIn, keyOf, latestFirst, type BackupFile } from './listing'
import { partialsIn } from './names'

/** The latest backup is kept from each of so many backups, days and months that have one. */
const KEPT: readonly [most: number, period: (backup: BackupFile) => unknown][] = [
  [5, keyOf],
  [7, ({ at }) => dayOf(at)],
  [6, ({ at }) => dayOf(at).slice(0, 7)],
]

/** Until then, a partial file may be another computer's backup in the making. */
const ABANDONED_AFTER_MS = 3_600_000

/** What cannot be removed this time is tried again the next, and is no fault of the new backup. */
function tryToRemove(path: string): boolean {
  try {
    removeWithJournals(path)
    return true
  } catch {
    return false
  }
}

export function clearAbandoned(folder: string): void {
  for (const path of partialsIn(folder)) {
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (Math.abs(Date.now() - written) > ABANDONED_AFTER_MS) tryToRemove(path)
  }
}

export interface Rotation {
  readonly folder: string
  readonly club: string | null
  /** The keys of the backups that this computer has made. */
  readonly made: readonly string[]
}

/** Thins out the automatic backups that this computer made of one club. Returns the keys of those gone. */
export function rotate({ folder, club, made }: Rotation): string[] {
  const own = latestFirst(backupsIn(folder), made).filter(
    (backup) => backup.kind === 'automatic' && backup.club === club && made.includes(keyOf(backup)),
  )
  const kept = KEPT.flatMap(([most, period]) =>
    [...Map.groupBy(own, period).values()].slice(0, most).map(([latest]) => latest),
  )
  return own.filter((backup) => !kept.includes(backup) && tryToRemove(backup.path)).map(keyOf)
}
