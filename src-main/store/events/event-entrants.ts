import type { Entrant, Member } from '#shared/events/event'
import { pairName } from '#shared/words'
import type { NewSeat } from '../games/games'
import type { Store } from '../store'

type Row = Omit<Member, 'retired'> & { entrant: number; event: number; retired: number | null }

const MEMBERS = `SELECT e.id AS entrant, e.event_id AS event, coalesce(p.name, m.name) AS name,
    m.player_id AS playerId, m.level, p.retired
  FROM entrants e JOIN members m ON m.entrant_id = e.id LEFT JOIN players p ON p.id = m.player_id`

function gathered(rows: readonly Row[]): Entrant[] {
  return [...Map.groupBy(rows, ({ entrant }) => entrant)].map(([id, members]) => ({
    id,
    name: pairName(members.map(({ name }) => name)),
    members: members.map(({ name, playerId, level, retired }) => {
      return { name, playerId, level, retired: retired === 1 }
    }),
  }))
}

export function insertEntrant(store: Store, event: number, members: readonly NewSeat[]): number {
  const id = store.insert('INSERT INTO entrants (event_id) VALUES (?)', event)
  members.forEach(({ playerId, level, name }, number) => {
    store.run(
      'INSERT INTO members (entrant_id, number, player_id, level, name) VALUES (?, ?, ?, ?, ?)',
      [id, number, playerId, level, name],
    )
  })
  return id
}

/** In the order that they were entered. */
export function entrantsOf(store: Store, event: number): Entrant[] {
  return gathered(store.all(`${MEMBERS} WHERE e.event_id = ? ORDER BY e.id, m.number`, event))
}

function byEvent(store: Store, which: string): Map<number, Entrant[]> {
  const rows = store.all<Row>(`${MEMBERS} WHERE ${which} ORDER BY e.id, m.number`)
  const groups = Map.groupBy(rows, ({ event }) => event)
  return new Map([...groups].map(([event, own]) => [event, gathered(own)]))
}

export const championsByEvent = (store: Store) => byEvent(store, 'e.champion')

export const entrantsByRunningEvent = (store: Store) =>
  byEvent(store, 'e.event_id IN (SELECT id FROM events WHERE ended_at IS NULL)')

export function eventsEnteredBy(store: Store, player: number): number[] {
  const sql =
    'SELECT DISTINCT event_id AS id FROM members JOIN entrants e ON e.id = entrant_id WHERE player_id = ?'
  return store.all<{ id: number }>(sql, player).map(({ id }) => id)
}

/** Only for one that has had no match. */
export function deleteEntrant(store: Store, event: number, entrant: number): void {
  store.run("DELETE FROM event_log WHERE event_id = ? AND entry ->> 'entrant' = ?", event, entrant)
  store.run('DELETE FROM entrants WHERE id = ?', entrant)
}

export function handOverEntrants(store: Store, from: number, to: number): void {
  store.run('UPDATE members SET player_id = ? WHERE player_id = ?', to, from)
}

export function replaceMember(store: Store, entrant: number, number: number, by: NewSeat): void {
  store.run(
    'UPDATE members SET player_id = ?, level = ?, name = ? WHERE entrant_id = ? AND number = ?',
    [by.playerId, by.level, by.name, entrant, number],
  )
}
