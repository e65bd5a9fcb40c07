import { closeSync, openSync, readSync } from 'node:fs'
import Database from 'better-sqlite3'
import { hasLog, sizeOf } from './database-files'
import { versionOf } from './migrate'

/** "Dice" in ASCII: what marks a SQLite file as a club. */
export const APPLICATION_ID = 0x44696365

const MAGIC = 'SQLite format 3\0'
/** Offsets in SQLite's file header. */
const AT = { pageSize: 16, pages: 28, version: 60, application: 68, end: 100 }

/**
 * A club's version, or what is wrong with the file, found without changing a byte of it. SQLite
 * would take an empty file for a new database, and fold the log into a newer one on closing it.
 * Never use it on a file that is open: closing a descriptor drops the process's locks on it.
 */
export function examine(file: string, mode: 'r' | 'r+'): number | 'foreign' | 'cut-short' {
  const header = Buffer.alloc(AT.end)
  const descriptor = openSync(file, mode)
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  const isSqlite = header.toString('latin1', 0, MAGIC.length) === MAGIC
  if (!isSqlite || header.readUInt32BE(AT.application) !== APPLICATION_ID) return 'foreign'

  if (!hasLog(file)) {
    const length = header.readUInt16BE(AT.pageSize) * header.readUInt32BE(AT.pages)
    return sizeOf(file) < length ? 'cut-short' : header.readUInt32BE(AT.version)
  }
  // The log may hold a later header than the file does.
  const db = new Database(file, { readonly: true })
  try {
    return versionOf(db)
  } finally {
    db.close()
  }
}
