import type { Database } from 'better-sqlite3'
import { nameKey } from '#shared/names'

export const versionOf = (db: Database) => db.pragma('user_version', { simple: true }) as number

/** Runs every migration that a database has not had, in one transaction: all of them, or none. */
export function migrate(db: Database, migrations: readonly string[]): void {
  const due = migrations.slice(versionOf(db))
  if (due.length === 0) return
  db.function('name_key', nameKey)
  // With foreign keys on, rebuilding a table would delete its children.
  db.pragma('foreign_keys = OFF')
  try {
    db.transaction(() => {
      for (const sql of due) db.exec(sql)
      const orphan = db.prepare('PRAGMA foreign_key_check').get() as { table: string } | undefined
      if (orphan) throw new Error(`A migration left a row of ${orphan.table} without its parent`)
      db.pragma(`user_version = ${migrations.length}`)
    }).immediate()
  } finally {
    db.pragma('foreign_keys = ON')
  }
}
