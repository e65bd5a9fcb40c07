import type { EventInfo, EventTerms } from '#shared/events/event'
import type { Digest } from '../../rules/events/format'
import type { Store } from '../store'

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

export function saveName(store: Store, id: number, name: string): void {
  store.run('UPDATE events SET name = ? WHERE id = ?', name, id)
}

export interface EarlierTerms {
  readonly terms: EventTerms
  readonly fixtures: readonly number[]
}

/** Oldest first. */
export function earlierTermsOf(store: Store, id: number): EarlierTerms[] {
  const sql = 'SELECT terms, fixtures FROM earlier_terms WHERE event_id = ? ORDER BY id'
  return store
    .all<Record<keyof EarlierTerms, string>>(sql, id)
    .map(({ terms, fixtures }) => ({ terms: JSON.parse(terms), fixtures: JSON.parse(fixtures) }))
}

/** The fixtures in `begun` keep the terms that the event had until now. */
export function saveTerms(store: Store, id: number, terms: EventTerms, begun: readonly number[]) {
  store.run(
    'INSERT INTO earlier_terms (event_id, terms, fixtures) SELECT id, terms, ? FROM events WHERE id = ?',
    [JSON.stringify(begun), id],
  )
  store.run('UPDATE events SET terms = ? WHERE id = ?', JSON.stringify(terms), id)
}

export function removeEvent(store: Store, id: number): void {
  store.run('DELETE FROM games WHERE event_id = ?', id)
  store.run('DELETE FROM events WHERE id = ?', id)
}
