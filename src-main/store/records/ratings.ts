import type { RATED_MODES, RatingPoint } from '#shared/club'
import { addDays, startOf } from '#shared/days'
import type { Mode } from '#shared/games'
import { FIRST_RATING, rate } from '../../rules/ratings'
import type { StoredGame } from '../games/games'
import type { Store } from '../store'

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

/** A player's place among the active players going into a result, or null if they had no rating. */
export function ratingRank(store: Store, player: number, mode: Mode, resultNo: number) {
  const sql = `WITH rated AS MATERIALIZED (
      SELECT id, (SELECT round(rating) FROM ratings WHERE player_id = id AND mode = @mode AND result_no < @resultNo
        ORDER BY result_no DESC LIMIT 1) AS rating
      FROM players WHERE NOT retired OR id = @player)
    SELECT 1 + (SELECT count(*) FROM rated WHERE rating > own.rating)
    FROM rated own WHERE id = @player AND rating IS NOT NULL`
  return store.value<number>(sql, { player, mode, resultNo }) ?? null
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
  // Gathered by player, so that the rows go in in the table's own order, which is far quicker.
  const histories = new Map<number, Record<RatedMode, History>>()
  function historyOf(player: number, mode: RatedMode): History {
    if (!histories.has(player))
      histories.set(player, { doubles: noHistory(), singles: noHistory() })
    return histories.get(player)![mode]
  }

  for (const [resultNo, place, ...players] of ratedResults(store)) {
    const own = players.map((player) =>
      historyOf(player, players.length === 4 ? 'doubles' : 'singles'),
    )
    const before = own.map(({ ratings }) => ratings.at(-1) ?? FIRST_RATING)
    rate(before, place === 1 ? 0 : 1).forEach((rating, seat) => {
      own[seat]!.results.push(resultNo)
      own[seat]!.ratings.push(rating)
    })
  }

  const insert = store.statement(INSERT)
  for (const [player, byMode] of [...histories].sort(([a], [b]) => a - b)) {
    for (const [mode, { results, ratings }] of Object.entries(byMode)) {
      results.forEach((resultNo, index) => insert.run(player, mode, resultNo, ratings[index]))
    }
  }
}

type RatedMode = (typeof RATED_MODES)[number]
type History = { results: number[]; ratings: number[] }

const noHistory = (): History => ({ results: [], ratings: [] })

/** In order, each with seat 0's place. They come as one text: making rows is most of the work. */
function ratedResults(store: Store): [resultNo: number, place: number, ...players: number[]][] {
  const seat = (number: number) =>
    `(SELECT player_id FROM seats WHERE game_id = g.id AND seat = ${number})`
  const sql = `SELECT json_group_array(iif(mode = 'singles',
      json_array(result_no, place, player_id, ${seat(1)}),
      json_array(result_no, place, player_id, ${[1, 2, 3].map(seat).join(', ')})))
    FROM games g NOT INDEXED CROSS JOIN seats ON game_id = g.id AND seat = 0
    WHERE result_no IS NOT NULL AND rated AND NOT voided`
  const results: ReturnType<typeof ratedResults> = JSON.parse(store.value<string>(sql)!)
  return results.sort(([a], [b]) => a - b)
}

/** A run of results, from its first to the one after its last. It has no end if none has come. */
export type Span = readonly [first: number, next: number | undefined]

/** The rated results of some days. They make one span unless the clock has been moved back. */
export function ratedSpans(store: Store, [from, to]: [string, string]): Span[] {
  // The time only narrows the search: a game's day is that of the zone it was played in.
  const earliest = startOf(addDays(from, -2))
  const edges = store.all<{ resultNo: number }>(
    `SELECT result_no AS resultNo FROM (
       SELECT result_no, inside, lag(inside, 1, 0) OVER (ORDER BY result_no) AS was_inside FROM (
         SELECT result_no, day BETWEEN @from AND @to AS inside FROM games
         WHERE +rated AND result_no >= (SELECT min(+result_no) FROM games WHERE rated AND ended_at >= @earliest)))
     WHERE inside != was_inside ORDER BY result_no`,
    { from, to, earliest },
  )
  return edges.flatMap(({ resultNo }, index): Span[] =>
    index % 2 === 0 ? [[resultNo, edges[index + 1]?.resultNo]] : [],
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
