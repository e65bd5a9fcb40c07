import Database from 'better-sqlite3'
import type { Contents } from '#shared/backups'
import { contentsOf } from './contents'
import { labelAsBackup, labelAsClub } from './label'
import { migrate, versionOf } from './migrate'
import { Store } from '../store'

const damage = (message: string) => new Database.SqliteError(message, 'SQLITE_CORRUPT')

export function using<T>(db: Database.Database, work: (db: Database.Database) => T): T {
  try {
    return work(db)
  } finally {
    db.close()
  }
}

/** Reads every page, and throws as SQLite does on meeting damage. */
export function checkSound(db: Database.Database): void {
  const finding = db.pragma('integrity_check(1)', { simple: true }) as string
  if (finding !== 'ok') throw damage(finding)
}

const schemaOf = (db: Database.Database) =>
  db
    .prepare(`SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name`)
    .pluck()
    .all()
    .join(';')

/** A file from outside must have just the tables that its version was released with. */
function checkSchema(db: Database.Database, migrations: readonly string[]): void {
  using(new Database(':memory:'), (model) => {
    migrate(model, migrations.slice(0, versionOf(db)))
    if (schemaOf(db) !== schemaOf(model)) throw damage('The tables are not those of a club')
  })
}

/** Writes the database as it stands at one moment, whatever is committed meanwhile. */
export function copyTo(db: Database.Database, path: string): void {
  db.prepare('VACUUM INTO ?').run(path)
}

/** Makes a copy into a backup, and checks it as it then lies on the disk. */
export function finishBackup(path: string, after: number, at: number): void {
  using(new Database(path), (db) => {
    // The copy is not in place yet, and is flushed before it is.
    db.pragma('journal_mode = MEMORY')
    db.pragma('synchronous = OFF')
    labelAsBackup(db, after, at)
  })
  using(new Database(path, { readonly: true }), checkSound)
}

/** Copies a backup to `path`, checks the copy, and brings it up to the present version. */
export function stageCopy(backup: string, path: string, migrations: readonly string[]): Contents {
  using(new Database(backup, { readonly: true }), (db) => {
    checkSchema(db, migrations)
    checkSound(db)
    copyTo(db, path)
  })
  return using(new Database(path), (db) => {
    migrate(db, migrations)
    labelAsClub(db)
    checkSound(db)
    return contentsOf(new Store(db))
  })
}

/** Folds the log into the file, and says whether all of it went in. */
export function emptyLog({ db }: Store): boolean {
  return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
}
