import { basename, join } from 'node:path'
import type { Backup } from '#shared/backups'
import { sizeOf } from '../../store/database/database-files'
import { labelIn, type Label } from '../../store/database/label'
import { backupNamesIn, readName } from './names'

export interface BackupFile extends Omit<Backup, 'from'>, Label {
  readonly path: string
}

/** Tells one backup from another, wherever their folders are moved to. */
export const keyOf = ({ name, number }: BackupFile) => `${name} ${number}`

export function backupAt(path: string): BackupFile {
  const name = basename(path)
  const { kind, at } = readName(name)!
  const label = labelIn(path)
  return { ...label, name, path, kind, at: label.madeAt ?? at, bytes: sizeOf(path) }
}

export const backupsIn = (folder: string) =>
  backupNamesIn(folder).map((name) => backupAt(join(folder, name)))

/**
 * The order in which to offer backups. Those `made` here come before another computer's, which may
 * have gone its own way from the same start. The clock settles only what nothing else does.
 */
export function latestFirst(backups: readonly BackupFile[], made: readonly string[]): BackupFile[] {
  const isOwn = (backup: BackupFile) => Number(made.includes(keyOf(backup)))
  return backups.toSorted(
    (a, b) =>
      Number(a.empty) - Number(b.empty) ||
      isOwn(b) - isOwn(a) ||
      b.number - a.number ||
      b.progress[0] - a.progress[0] ||
      b.progress[1] - a.progress[1] ||
      b.at - a.at,
  )
}
