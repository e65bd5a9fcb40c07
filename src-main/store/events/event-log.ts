import type { Entry, Logged } from '#shared/events/types'
import type { Store } from '../store'

type Row = { id: number; at: number; entry: string; voided: number; gameId: number | null }

export function eventLog(store: Store, event: number): Logged[] {
  const sql = `SELECT id, at, entry, voided, game_id AS gameId FROM event_log
    WHERE event_id = ? ORDER BY id`
  return store
    .all<Row>(sql, event)
    .map(({ id, at, entry, voided, gameId }) =>
      Object.assign(JSON.parse(entry), { id, at, gameId, voided: voided === 1 }),
    )
}

export function addEntry(
  store: Store,
  event: number,
  { at, ...entry }: Entry,
  gameId: number | null = null,
): Logged {
  const sql = 'INSERT INTO event_log (event_id, at, entry, game_id) VALUES (?, ?, ?, ?)'
  const id = store.insert(sql, event, at, JSON.stringify(entry), gameId)
  return { ...entry, id, at, gameId, voided: false }
}

export function markEntryVoided(store: Store, id: number, voided: boolean): void {
  store.run('UPDATE event_log SET voided = ? WHERE id = ?', Number(voided), id)
}

/** How many entries an event has, and the id of the last. */
export const logExtent = (store: Store, event: number) =>
  store.get<{ length: number; last: number | null }>(
    'SELECT count(*) AS length, max(id) AS last FROM event_log WHERE event_id = ?',
    event,
  )!
