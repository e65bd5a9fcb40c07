import type { EntrantId } from '#shared/events/types'
import { keptScoreText } from '../../rules/kept-score'
import type { Store } from '../store'

/** The first entrant of the side in a game's even seats, and then of the side in its odd seats. */
export type Leads = readonly [EntrantId, EntrantId]

export function saveLeads(store: Store, game: number, leads: Leads): void {
  store.run('INSERT INTO event_sides (game_id, even, odd) VALUES (?, ?, ?)', game, leads)
}

export function leadsOf(store: Store, game: number): Leads {
  const sql = 'SELECT even, odd FROM event_sides WHERE game_id = ?'
  const { even, odd } = store.get<{ even: number; odd: number }>(sql, game)!
  return [even, odd]
}

export interface EventGame {
  readonly id: number
  readonly fixture: number
  readonly summary: string
  readonly leads: Leads
  /** It has been opened, and nobody has made a move. */
  readonly untouched: boolean
}

export function gamesUnderWay(store: Store, event: number): EventGame[] {
  type Row = Pick<EventGame, 'id' | 'fixture' | 'summary'> & {
    position: number
    score: string | null
  }
  const sql = `SELECT id, fixture, score, summary, position FROM games INDEXED BY event_games_under_way
    WHERE event_id = ? AND result_no IS NULL ORDER BY fixture`
  return store.all<Row>(sql, event).map(({ position, score, ...game }) => {
    const summary = score ? keptScoreText(JSON.parse(score)) : game.summary
    return { ...game, summary, leads: leadsOf(store, game.id), untouched: position === 1 }
  })
}

/** Those of the fixtures whose latest game ended with both sides in first place. */
export function tiedFixtures(store: Store, event: number, fixtures: readonly number[]): number[] {
  const sql = `SELECT fixture FROM json_each(?) CROSS JOIN games g
    ON g.id = (SELECT max(id) FROM games WHERE event_id = ? AND fixture = value)
    WHERE NOT voided AND (SELECT max(place) FROM seats WHERE game_id = g.id) = 1`
  const rows = store.all<{ fixture: number }>(sql, JSON.stringify(fixtures), event)
  return rows.map(({ fixture }) => fixture)
}

/** A typed game does not count: it is there only for its result. */
export function hasFinishedGame(store: Store, event: number): boolean {
  const sql =
    'SELECT 1 FROM games WHERE event_id = ? AND result_no IS NOT NULL AND typed_entry IS NULL LIMIT 1'
  return store.get(sql, event) !== undefined
}
