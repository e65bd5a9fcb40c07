import type { ScoreTable } from '#shared/club'
import type { Chase } from '#shared/hero-run/progress'
import type { Store } from '../store'

export const bestHighScore = (
  store: Store,
  player: number,
  { rank, edition }: ScoreTable,
  besides: number,
) =>
  store.value<number | null>(
    'SELECT max(score) FROM high_scores WHERE player_id = ? AND rank = ? AND edition = ? AND game_id != ? AND score > 0',
    [player, rank, edition, besides],
  ) ?? null

/** The lowest high score that `score` has yet to beat, and who set it first. */
export function nextHighScore(
  store: Store,
  table: ScoreTable,
  score: number,
  besides: number,
): Chase['next'] {
  const sql = `SELECT coalesce(p.name, s.name) AS name, next.score,
      1 + (SELECT count(*) FROM high_scores WHERE rank = @rank AND edition = @edition AND score > next.score) AS place
    FROM (SELECT game_id, seat, score FROM high_scores
          WHERE rank = @rank AND edition = @edition AND score >= max(1, @score) AND game_id != @besides
          ORDER BY score, game_id, seat LIMIT 1) next
    JOIN seats s USING (game_id, seat) LEFT JOIN players p ON p.id = s.player_id`
  return store.get<NonNullable<Chase['next']>>(sql, { ...table, score, besides }) ?? null
}
