import type { Uncounted } from '#shared/games'
import type { Store } from '../store'

/**
 * The club's own attempts at daily runs, void ones too. Ask for a player by `+s.player_id`: without
 * the plus, SQLite reads all of their seats for each game.
 */
const ATTEMPTS = `games g CROSS JOIN seats s ON s.game_id = g.id AND NOT g.imported`

/** The first attempts at the runs of the days @from to @to, but for those moved to someone else. */
export const FIRST_ATTEMPTS = `SELECT g.id AS gameId, f.player_id AS playerId, p.name, s.hero,
    s.score, s.rounds, f.day, g.voided, g.late, g.result_no IS NULL AS underWay, p.retired
  FROM first_attempts f CROSS JOIN seats s USING (game_id, player_id)
    JOIN games g ON g.id = f.game_id JOIN players p ON p.id = f.player_id
  WHERE f.day BETWEEN @from AND @to`

/** If a game is a daily run, makes it the first attempt of the player in its seat, unless they have had one. */
export function noteAttempt(store: Store, game: number): void {
  store.run(
    `INSERT OR IGNORE INTO first_attempts (day, player_id, game_id)
     SELECT g.daily, s.player_id, g.id FROM ${ATTEMPTS}
     WHERE g.id = ? AND g.daily IS NOT NULL AND s.player_id IS NOT NULL`,
    game,
  )
}

/** Where both have had a first attempt, the earlier one is. */
export function handOverAttempts(store: Store, from: number, to: number): void {
  store.run(
    `INSERT INTO first_attempts (day, player_id, game_id)
     SELECT day, ?, game_id FROM first_attempts WHERE player_id = ?
     ON CONFLICT DO UPDATE SET game_id = min(game_id, excluded.game_id)`,
    [to, from],
  )
}

/** Everyone who has had their first attempt, wherever it has gone since. */
export function firstAttempts(store: Store, day: string) {
  const sql = `SELECT game_id AS gameId, name, result_no IS NULL AS underWay
    FROM first_attempts f JOIN games g ON g.id = game_id JOIN players p ON p.id = player_id WHERE f.day = ?`
  return store
    .all<{ gameId: number; name: string; underWay: number }>(sql, day)
    .map((attempt) => ({ ...attempt, underWay: attempt.underWay === 1 }))
}

export interface DailyFacts {
  /** Why this attempt at a daily run has no place in its table, as far as the store knows. */
  readonly uncounted: Uncounted | null
  /** Somebody's first attempt at the same daily run is unfinished. */
  readonly dailyUnderWay: boolean
}

export function dailyFactsOf(
  store: Store,
  { id, daily, imported }: { id: number; daily: string | null; imported: number },
): DailyFacts {
  if (daily === null || imported) return { uncounted: null, dailyUnderWay: false }
  const firsts = store.all<{ gameId: number; underWay: number }>(FIRST_ATTEMPTS, {
    from: daily,
    to: daily,
  })
  const late = store.value('SELECT late FROM games WHERE id = ?', id) === 1
  return {
    uncounted: !firsts.some(({ gameId }) => gameId === id) ? 'practice' : late ? 'late' : null,
    dailyUnderWay: firsts.some(({ underWay }) => underWay),
  }
}

export function markLate(store: Store, game: number): void {
  store.run('UPDATE games SET late = 1 WHERE id = ?', game)
}

export function unfinishedDaily(store: Store, day: string, player: number): number | undefined {
  const sql = `SELECT g.id FROM ${ATTEMPTS} WHERE g.daily = ? AND +s.player_id = ? AND g.ended_at IS NULL`
  return store.value(sql, day, player)
}

export function triedDaily(store: Store, player: number, day: string): boolean {
  const sql = `SELECT 1 FROM ${ATTEMPTS} WHERE g.daily = ? AND +s.player_id = ? AND NOT g.voided`
  return store.value(sql, day, player) !== undefined
}

/** How many days running a player made an attempt, up to the one before `day`. */
export function daysTriedBefore(store: Store, player: number, day: string): number {
  const sql = `WITH RECURSIVE back (day) AS (
      SELECT date(?, '-1 day') UNION ALL SELECT date(back.day, '-1 day') FROM back
      WHERE EXISTS (SELECT 1 FROM ${ATTEMPTS} WHERE g.daily = back.day AND +s.player_id = ? AND NOT g.voided))
    SELECT count(*) - 1 FROM back`
  return store.value<number>(sql, day, player)!
}

/** A player's best score that counted in the daily runs up to a day. */
export function bestDaily(store: Store, player: number, until: string, besides: number) {
  const sql = `SELECT max(s.score)
    FROM first_attempts f CROSS JOIN seats s USING (game_id, player_id) JOIN games g ON g.id = game_id
    WHERE player_id = ? AND f.day <= ? AND g.id != ? AND s.score > 0 AND NOT voided AND NOT late`
  return store.value<number | null>(sql, player, until, besides) ?? null
}

/** The daily run that has just ended, which its own player may still look back on. */
export const lookBack = (store: Store) => store.value<number>('SELECT game_id FROM look_back')

export function setLookBack(store: Store, game: number | null): void {
  store.run('DELETE FROM look_back WHERE true')
  if (game !== null) store.run('INSERT INTO look_back (game_id) VALUES (?)', game)
}
