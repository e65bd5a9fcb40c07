import type { Logged } from '#shared/events/types'
import type { Store } from './store'

export type Kept<Entry> = Logged<Entry> & { readonly at: number; readonly gameId: number | null }

type Row = { id: number; at: number; entry: string; voided: number; gameId: number | null }

export function eventLog<Entry>(store: Store, event: number): Kept<Entry>[] {
  const sql = `SELECT id, at, entry, voided, game_id AS gameId FROM event_log
    WHERE event_id = ? ORDER BY id`
  return store
    .all<Row>(sql, event)
    .map(({ entry, voided, ...row }) => ({ ...JSON.parse(entry), ...row, voided: voided === 1 }))
}

export function addEntry(
  store: Store,
  event: number,
  entry: object,
  { at, gameId = null }: { at: number; gameId?: number | null },
): number {
  const sql = 'INSERT INTO event_log (event_id, at, entry, game_id) VALUES (?, ?, ?, ?)'
  return store.insert(sql, event, at, JSON.stringify(entry), gameId)
}

export function markEntryVoided(store: Store, id: number, voided: boolean): void {
  store.run('UPDATE event_log SET voided = ? WHERE id = ?', Number(voided), id)
}
