import type { Uncounted } from '#shared/games'
import type { Store } from '../store'

/** The club's own attempts at daily runs, void ones too: nothing makes a second one the first. */
const ATTEMPTS = `games g CROSS JOIN seats s ON s.game_id = g.id AND NOT g.imported`

/** Each player's first attempt at the runs of the days @from to @to. */
export const FIRST_ATTEMPTS = `SELECT min(g.id) AS gameId, s.player_id AS playerId, p.name, s.hero,
    s.score, s.rounds, g.daily AS day, g.voided, g.late, g.result_no IS NULL AS underWay, p.retired
  FROM ${ATTEMPTS} JOIN players p ON p.id = s.player_id
  WHERE g.daily BETWEEN @from AND @to GROUP BY g.daily, s.player_id`

export function firstAttempts(store: Store, day: string) {
  const sql = `SELECT gameId, name, underWay FROM (${FIRST_ATTEMPTS})`
  return store
    .all<{ gameId: number; name: string; underWay: number }>(sql, { from: day, to: day })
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
  const firsts = firstAttempts(store, daily)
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
  const sql = `SELECT g.id FROM ${ATTEMPTS} WHERE g.daily = ? AND s.player_id = ? AND g.ended_at IS NULL`
  return store.value(sql, day, player)
}

export function triedDaily(store: Store, player: number, day: string): boolean {
  const sql = `SELECT 1 FROM ${ATTEMPTS} WHERE g.daily = ? AND s.player_id = ? AND NOT g.voided`
  return store.value(sql, day, player) !== undefined
}

/** A player's best score that counted in the daily runs up to a day. */
export function bestDaily(store: Store, player: number, until: string, besides: number) {
  const sql = `SELECT max(score) FROM (
      SELECT min(g.id) AS id, s.score, g.voided, g.late FROM ${ATTEMPTS}
      WHERE s.player_id = ? AND g.daily <= ? GROUP BY g.daily)
    WHERE id != ? AND score > 0 AND NOT voided AND NOT late`
  return store.value<number | null>(sql, player, until, besides) ?? null
}

/** The daily run that has just ended, which its own player may still look back on. */
export const lookBack = (store: Store) => store.value<number>('SELECT game_id FROM look_back')

export function setLookBack(store: Store, game: number | null): void {
  store.run('DELETE FROM look_back WHERE true')
  if (game !== null) store.run('INSERT INTO look_back (game_id) VALUES (?)', game)
}
