import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { BACKUP_KINDS, type Backup, type BackupKind } from '#shared/backups'
import { dayOf } from '#shared/days'
import { sizeOf } from '../../store/database-files'

export interface BackupFile extends Backup {
  readonly path: string
}

const STAMP = String.raw`(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)`
const BACKUP = new RegExp(`^dice-club-${STAMP}-(${BACKUP_KINDS.join('|')})\\.sqlite$`)
const DAMAGED = new RegExp(`^dice-club-${STAMP}-damaged\\.sqlite$`)

const stampOf = (at: number) =>
  `${dayOf(at)}-${new Date(at).toTimeString().slice(0, 8).replaceAll(':', '')}`

/** A path in `folder` that is not taken, named for the local time. */
export function freePath(folder: string, kind: BackupKind | 'damaged', at: number): string {
  const path = join(folder, `dice-club-${stampOf(at)}-${kind}.sqlite`)
  return existsSync(path) ? freePath(folder, kind, at + 1000) : path
}

/** Newest first. A folder that cannot be read has nothing to offer. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort().reverse()
  } catch {
    return []
  }
}

export function backupsIn(folder: string): BackupFile[] {
  return namesIn(folder).flatMap((name) => {
    const [, day, hour, minute, second, kind] = BACKUP.exec(name) ?? []
    const at = new Date(`${day}T${hour}:${minute}:${second}`).getTime()
    if (!kind || Number.isNaN(at)) return []
    const path = join(folder, name)
    return { name, path, at, kind: kind as BackupKind, bytes: sizeOf(path) }
  })
}

/** What backups that were cut off have left behind. */
export const partialsIn = (folder: string) =>
  namesIn(folder)
    .filter((name) => name.endsWith('.partial') && BACKUP.test(name.replace(/\.partial$/, '')))
    .map((name) => join(folder, name))

export function lastSetAside(folder: string): string | undefined {
  const name = namesIn(folder).find((each) => DAMAGED.test(each))
  return name && join(folder, name)
}
