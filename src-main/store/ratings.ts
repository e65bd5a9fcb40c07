import { RATED_MODES, type RatingPoint } from '#shared/club'
import type { Mode } from '#shared/games'
import { FIRST_RATING, rate } from '../club/elo'
import type { StoredGame } from './games'
import type { Store } from './store'

const INSERT = 'INSERT INTO ratings (player_id, mode, result_no, rating) VALUES (?, ?, ?, ?)'

/** A player's rating going into the given result, or now. */
export function ratingBefore(
  store: Store,
  player: number,
  mode: Mode,
  resultNo = Number.MAX_SAFE_INTEGER,
): number {
  const sql =
    'SELECT rating FROM ratings WHERE player_id = ? AND mode = ? AND result_no < ? ORDER BY result_no DESC LIMIT 1'
  return store.value<number>(sql, player, mode, resultNo) ?? FIRST_RATING
}

/** Rates the club's latest result. */
export function addRatings(store: Store, { seats, mode, resultNo }: StoredGame): void {
  const before = seats.map(({ playerId }) => ratingBefore(store, playerId!, mode))
  rate(before, seats[0]!.place === 1 ? 0 : 1).forEach((rating, seat) => {
    store.run(INSERT, seats[seat]!.playerId, mode, resultNo, rating)
  })
}

/** Takes back `addRatings`, while that result is still the latest. */
export function removeRatings(store: Store, { seats, mode, resultNo }: StoredGame): void {
  for (const { playerId } of seats) {
    store.run(
      'DELETE FROM ratings WHERE player_id = ? AND mode = ? AND result_no = ?',
      playerId,
      mode,
      resultNo,
    )
  }
}

/** Works every rating out afresh from the results that stand. */
export function rebuildRatings(store: Store): void {
  store.run('DELETE FROM ratings')
  for (const mode of RATED_MODES) {
    // Gathered by player, so that the rows go in in the table's own order, which is far quicker.
    const histories = new Map<number, { results: number[]; ratings: number[] }>()
    for (const [resultNo, place, ...seats] of ratedResults(store, mode)) {
      const own = seats.flatMap((player) => {
        if (player === null) return []
        if (!histories.has(player)) histories.set(player, { results: [], ratings: [] })
        return histories.get(player)!
      })
      const before = own.map(({ ratings }) => ratings.at(-1) ?? FIRST_RATING)
      rate(before, place === 1 ? 0 : 1).forEach((rating, seat) => {
        own[seat]!.results.push(resultNo)
        own[seat]!.ratings.push(rating)
      })
    }
    const insert = store.statement(INSERT)
    for (const [player, { results, ratings }] of [...histories].sort(([a], [b]) => a - b)) {
      results.forEach((resultNo, index) => insert.run(player, mode, resultNo, ratings[index]))
    }
  }
}

function ratedResults(store: Store, mode: Mode) {
  const seat = (number: number) =>
    `(SELECT player_id FROM seats WHERE game_id = g.id AND seat = ${number})`
  const sql = `SELECT result_no, place, player_id, ${[1, 2, 3].map(seat).join(', ')}
    FROM games g JOIN seats ON game_id = g.id AND seat = 0
    WHERE result_no IS NOT NULL AND rated AND NOT voided AND mode = ? ORDER BY result_no`
  return store.statement(sql).raw().all(mode) as [
    resultNo: number,
    place: number,
    ...players: (number | null)[],
  ][]
}

/** The first rated result to come in at or after a time. */
export function firstRatedSince(store: Store, time: number): number | undefined {
  return store.value(
    'SELECT result_no FROM games WHERE rated AND ended_at >= ? ORDER BY ended_at, result_no LIMIT 1',
    time,
  )
}

export function ratingHistory(
  store: Store,
  player: number,
  mode: Mode,
  most: number,
): RatingPoint[] {
  const sql = `SELECT g.ended_at AS at, rating FROM ratings r JOIN games g USING (result_no)
    WHERE r.player_id = ? AND r.mode = ? ORDER BY r.result_no DESC LIMIT ?`
  return store.all<RatingPoint>(sql, player, mode, most).reverse()
}
