import type { EventInfo } from '#shared/events/event'
import type { Digest } from '../rules/events/format'
import type { Store } from './store'

type Row = Omit<EventInfo, 'terms'> & { terms: string }

const EVENTS = `SELECT id, name, kind, terms, summary, started_at AS startedAt, ended_at AS endedAt
  FROM events`
const infoOf = (row: Row): EventInfo => ({ ...row, terms: JSON.parse(row.terms) })

export function insertEvent(
  store: Store,
  { name, kind, terms, startedAt }: Pick<EventInfo, 'name' | 'kind' | 'terms' | 'startedAt'>,
  setup: unknown,
): number {
  return store.insert(
    'INSERT INTO events (name, kind, started_at, terms, setup) VALUES (?, ?, ?, ?, ?)',
    [name, kind, startedAt, JSON.stringify(terms), JSON.stringify(setup)],
  )
}

export function findEvent(store: Store, id: number): EventInfo | undefined {
  return store.all<Row>(`${EVENTS} WHERE id = ?`, id).map(infoOf)[0]
}

/** Whatever its format keeps: a ladder's settings, say, or a tournament's draw. */
export function eventSetup(store: Store, id: number): unknown {
  return JSON.parse(store.value<string>('SELECT setup FROM events WHERE id = ?', id)!)
}

export function allEvents(store: Store): EventInfo[] {
  return store.all<Row>(`${EVENTS} ORDER BY id DESC`).map(infoOf)
}

export function eventsDueBy(store: Store, time: number): number[] {
  return store
    .all<{ id: number }>('SELECT id FROM events WHERE due_at <= ?', time)
    .map(({ id }) => id)
}

export function saveDigest(
  store: Store,
  id: number,
  { summary, endedAt, dueAt }: Digest,
  champions: readonly number[],
): void {
  const sql = 'UPDATE events SET summary = ?, ended_at = ?, due_at = ? WHERE id = ?'
  store.run(sql, summary, endedAt, dueAt, id)
  store.run(
    'UPDATE entrants SET champion = id IN (SELECT value FROM json_each(?)) WHERE event_id = ?',
    [JSON.stringify(champions), id],
  )
}

export function removeEvent(store: Store, id: number): void {
  store.run('DELETE FROM games WHERE event_id = ?', id)
  store.run('DELETE FROM events WHERE id = ?', id)
}
