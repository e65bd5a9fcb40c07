import Database from 'better-sqlite3'
import { MIGRATIONS } from './migrations'
import { Store } from './store'

export const DATABASE_NAME = 'dice-club.sqlite'

/** Opens the club's database, making or upgrading it as needed. */
export function openStore(file: string): Store {
  const db = new Database(file)
  try {
    const version = db.pragma('user_version', { simple: true }) as number
    if (version > MIGRATIONS.length) {
      throw new Error(
        'This club was saved by a newer version of Dice Club. Update the app to open it.',
      )
    }
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = FULL')
    migrate(db, version)
    db.pragma('foreign_keys = ON')
    return new Store(db)
  } catch (error) {
    db.close()
    throw error
  }
}

function migrate(db: Database.Database, from: number): void {
  // With foreign keys on, rebuilding a table would delete its children.
  db.pragma('foreign_keys = OFF')
  MIGRATIONS.slice(from).forEach((sql, index) => {
    db.transaction(() => {
      db.exec(sql)
      db.pragma(`user_version = ${from + index + 1}`)
    })()
  })
}
