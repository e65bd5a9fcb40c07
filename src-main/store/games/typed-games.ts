import { dayOf } from '#shared/days'
import type { KeptScore } from '../../rules/kept-score'
import { latestResultNo } from './logs'
import type { Store } from '../store'

export const typedGameOf = (store: Store, entry: number) =>
  store.value<number>('SELECT id FROM games WHERE typed_entry = ?', entry)

export const countTypedGames = (store: Store) =>
  store.value<number>('SELECT count(*) FROM games WHERE typed')!

/** Ends a new game as the club's latest result, with no log. */
export function closeTypedGame(store: Store, game: number, entry: number | null, at: number): void {
  store.run(
    'UPDATE games SET typed = 1, typed_entry = ?, ended_at = ?, day = ?, result_no = ? WHERE id = ?',
    [entry, at, dayOf(at), latestResultNo(store) + 1, game],
  )
  store.run('UPDATE seats SET ended_at = ? WHERE game_id = ?', at, game)
}

export interface TypedSeat {
  readonly place: number
  readonly hero: string | null
  readonly score: number | null
}

export function writeTypedScore(
  store: Store,
  game: number,
  score: KeptScore,
  seats: readonly TypedSeat[],
): void {
  store.run(`UPDATE games SET score = ?, summary = '' WHERE id = ?`, JSON.stringify(score), game)
  seats.forEach(({ place, hero, score }, seat) => {
    const sql = 'UPDATE seats SET place = ?, hero = ?, score = ? WHERE game_id = ? AND seat = ?'
    store.run(sql, place, hero, score, game, seat)
  })
}

/**
 * Where the latest result would stand had it come in with an earlier entry of its event: next to
 * that entry's own game, or else between the event's results around it, where the clock decides.
 */
export function resultNoFor(store: Store, event: number, entry: number, at: number): number {
  const sql = `WITH own AS (
      SELECT result_no, coalesce(typed_entry, (SELECT max(id) FROM event_log WHERE game_id = g.id)) AS entry
      FROM games g WHERE event_id = @event AND result_no < @latest
    ), bounds AS (SELECT
      (SELECT coalesce(max(result_no), 0) FROM own WHERE entry < @entry) AS low,
      (SELECT coalesce(min(result_no), @latest) FROM own WHERE entry > @entry) AS high)
    SELECT coalesce(
      (SELECT result_no + 1 FROM own WHERE entry = @entry),
      (SELECT min(result_no) FROM games WHERE result_no > low AND result_no < high AND rated AND ended_at > @at),
      high) FROM bounds`
  return store.value<number>(sql, { event, entry, at, latest: latestResultNo(store) })!
}

/** Moves the club's latest result back to a number, and those from there along by one. */
export function moveLatestResult(store: Store, to: number): void {
  const latest = latestResultNo(store)
  // By way of negative numbers, because no two may be equal even for a moment.
  store.run(
    'UPDATE games SET result_no = -iif(result_no = @latest, @to, result_no + 1) WHERE result_no >= @to',
    { latest, to },
  )
  store.run('UPDATE games SET result_no = -result_no WHERE result_no < 0')
  store.run('UPDATE crediting SET unread = unread + 1 WHERE unread >= ?', to)
}
