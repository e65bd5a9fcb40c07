import Database from 'better-sqlite3'
import { isEmpty } from './contents'
import { versionOf } from './migrate'
import { Store } from '../store'

/** What a backup says of itself. */
export interface Label {
  /** Null if the file does not say. */
  readonly club: string | null
  /** Its place in the order that backups were made; 0 for the first release's, which have none. */
  readonly number: number
  readonly madeAt: number | null
  /** How much had been begun, finished and logged, and then how far the unfinished games had got. */
  readonly progress: readonly [number, number]
  readonly empty: boolean
}

const UNREADABLE: Label = { club: null, number: 0, madeAt: null, progress: [0, 0], empty: false }

/** The first release had no label, so its club is known as migration 2 would know it. */
const FIRST_RELEASE = `SELECT 0 AS number, NULL AS madeAt, (SELECT uid FROM games
  WHERE result_no IS NOT NULL AND NOT imported ORDER BY result_no LIMIT 1) AS club`

const isLabelled = (db: Database.Database) => versionOf(db) >= 2

export const clubIdOf = (store: Store) => store.value<string>('SELECT club FROM label')!

/** Never fails and never waits: a backup that cannot be read is still listed, and refused if chosen. */
export function labelIn(path: string): Label {
  let db
  try {
    db = new Database(path, { readonly: true, timeout: 0 })
    const store = new Store(db)
    const { club, number, madeAt } = store.get<Label>(
      isLabelled(db) ? 'SELECT club, number, made_at AS madeAt FROM label' : FIRST_RELEASE,
    )!
    const { rows, moves } = store.get<{ rows: number; moves: number }>(`SELECT
      (SELECT total(seq) FROM sqlite_sequence) + (SELECT coalesce(max(result_no), 0) FROM games) AS rows,
      (SELECT total(position) FROM games WHERE result_no IS NULL) AS moves`)!
    return { club, number, madeAt, progress: [rows, moves], empty: isEmpty(store) }
  } catch {
    return UNREADABLE
  } finally {
    db?.close()
  }
}

/** Numbers a copy after the backup that its club came from, and after `after`. */
export function labelAsBackup(db: Database.Database, after: number, at: number): void {
  if (isLabelled(db))
    db.prepare('UPDATE label SET number = max(number, ?) + 1, made_at = ?').run(after, at)
}

export function labelAsClub(db: Database.Database): void {
  db.prepare('UPDATE label SET made_at = NULL').run()
}
