import type { Counted, HighScore, ScoreTable } from '#shared/club'
import type { WinLoss } from '#shared/win-loss'
import type { Mode } from '#shared/games'
import { FIRST_ATTEMPTS } from './daily'
import type { Store } from '../store'

export type ScoreRow = Omit<HighScore, 'rank'>

const SUMS: Record<Counted, readonly [played: string, won: string]> = {
  all: ['played', 'won'],
  people: ['people_played', 'people_won'],
  rated: ['rated', 'rated_won'],
}

/** Everyone who played in a period, but for retired players: most wins first, then fewest losses. */
export function recordsIn(store: Store, period: string, modes: readonly Mode[], matches: Counted) {
  const [played, won] = SUMS[matches]
  return store.all<WinLoss & { playerId: number; name: string; rated: number }>(
    `SELECT player_id AS playerId, name, sum(${played}) AS played, sum(${won}) AS won,
       sum(${played} - ${won}) AS lost, sum(rated) AS rated
     FROM records JOIN players ON id = player_id
     WHERE period = ? AND mode IN (SELECT value FROM json_each(?)) AND NOT retired AND ${played} > 0
     GROUP BY player_id ORDER BY won DESC, lost, name_key`,
    period,
    JSON.stringify(modes),
  )
}

export function topScores(
  store: Store,
  [from, to]: [string, string],
  hero: string | null,
  table: ScoreTable,
): ScoreRow[] {
  return store.all(
    `SELECT s.game_id AS gameId, s.player_id AS playerId, coalesce(p.name, s.name) AS name, s.hero, s.score, s.rounds, top.day
     FROM (SELECT game_id, seat, day FROM high_scores
           WHERE rank = @rank AND edition = @edition AND score > 0 AND day BETWEEN @from AND @to AND (@hero IS NULL OR hero = @hero)
           ORDER BY score DESC, game_id, seat LIMIT 100) top
     JOIN seats s USING (game_id, seat) LEFT JOIN players p ON p.id = s.player_id
     ORDER BY s.score DESC, s.game_id, s.seat`,
    { from, to, hero, ...table },
  )
}

/** The tables that have a high score: the one last played first. */
export const tablesScored = (store: Store): ScoreTable[] =>
  store.all(
    'SELECT rank, edition FROM high_scores WHERE score > 0 GROUP BY 1, 2 ORDER BY max(game_id) DESC',
  )

/** Where a seat's run stands among the high scores of its table, if it is one. A score of nothing is not. */
export function highScoreRank(store: Store, game: number, seat: number): number | undefined {
  return store.value(
    `SELECT 1 + (SELECT count(*) FROM high_scores WHERE rank = own.rank AND edition = own.edition AND score > own.score)
     FROM high_scores own WHERE game_id = ? AND seat = ? AND score > 0`,
    game,
    seat,
  )
}

/** The attempts that count in these days' runs, but for retired players'. */
export function dailyScores(
  store: Store,
  [from, to]: [string, string],
): (ScoreRow & { playerId: number })[] {
  return store.all(
    `SELECT gameId, playerId, name, hero, score, rounds, day FROM (${FIRST_ATTEMPTS})
     WHERE score IS NOT NULL AND NOT (voided OR late OR retired) ORDER BY gameId`,
    { from, to },
  )
}
