import { existsSync } from 'node:fs'
import Database from 'better-sqlite3'
import { makeWhole, removeWithJournals } from './database-files'
import { APPLICATION_ID } from './header'
import { migrate } from './migrate'
import { MIGRATIONS } from '../migrations'
import { Store } from '../store'

export const DATABASE_NAME = 'dice-club.sqlite'

/** Connects to a club that is there, whatever its version. */
export function connect(file: string): Store {
  const db = new Database(file, { fileMustExist: true })
  try {
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = FULL')
    // Without it, macOS leaves a commit in the drive's cache.
    db.pragma('fullfsync = ON')
    db.pragma('foreign_keys = ON')
    return new Store(db)
  } catch (error) {
    db.close()
    throw error
  }
}

/** A new club appears whole, so an empty or half-made file can only be a damaged one. */
export function createClub(file: string): void {
  removeWithJournals(file)
  makeWhole(file, (partial) => {
    const db = new Database(partial)
    try {
      // Nothing needs protecting until the file is complete, and it is flushed then.
      db.pragma('synchronous = OFF')
      db.pragma(`application_id = ${APPLICATION_ID}`)
      migrate(db, MIGRATIONS)
    } finally {
      db.close()
    }
  })
}

/** Connects to a club, making it if there is none. */
export function openStore(file: string): Store {
  if (!existsSync(file)) createClub(file)
  return connect(file)
}
