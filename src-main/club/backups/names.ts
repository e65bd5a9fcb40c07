import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { BACKUP_KINDS, type BackupKind } from '#shared/backups'
import { dayOf } from '#shared/days'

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

/** What a backup's name says, if it is one. The time is only as good as the clock and zone were. */
export function readName(name: string): { kind: BackupKind; at: number } | undefined {
  const [, day, hour, minute, second, kind] = BACKUP.exec(name) ?? []
  const at = new Date(`${day}T${hour}:${minute}:${second}`).getTime()
  return kind && !Number.isNaN(at) ? { kind: kind as BackupKind, at } : undefined
}

export const isSetAside = (name: string) => DAMAGED.test(name)

/** A folder that cannot be read has nothing to offer. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort().reverse()
  } catch {
    return []
  }
}

export const backupNamesIn = (folder: string) => namesIn(folder).filter(readName)

export const setAsideIn = (folder: string) => namesIn(folder).filter(isSetAside)

/** Backups that are being made, or were cut off. */
export const partialsIn = (folder: string) =>
  namesIn(folder)
    .filter((name) => name.endsWith('.partial') && readName(name.replace(/\.partial$/, '')))
    .map((name) => join(folder, name))
