import type { PlayerRef } from '#shared/club'
import type { Store } from '../store'

export type Way = 'match' | 'tour' | 'classic' | 'adventure' | 'daily'

/** The latest results, each with its way of playing. It is only so many, however old the club. */
const LATELY = `(SELECT id, result_no, CASE
    WHEN daily IS NOT NULL THEN 'daily'
    WHEN kind = 'hero-run' THEN coalesce(setup ->> 'rules', 'classic')
    WHEN EXISTS (SELECT 1 FROM seats WHERE game_id = id AND rival IS NOT NULL) THEN 'tour'
    ELSE 'match' END AS way
  FROM games WHERE result_no IS NOT NULL AND NOT (voided OR imported OR lesson)
  ORDER BY result_no DESC LIMIT 200)`

/** The most played first, and of two that are level, the later. */
export const waysPlayed = (store: Store): Way[] =>
  store
    .all<{ way: Way }>(
      `SELECT way FROM ${LATELY} GROUP BY way ORDER BY count(*) DESC, max(result_no) DESC`,
    )
    .map(({ way }) => way)

/** Who last finished a game, or one of a `way`: its winner, of several. Not a retired player. */
export function lastPlayerOf(store: Store, way?: Way): PlayerRef | undefined {
  return store.get(
    `SELECT p.id AS playerId, p.name FROM ${LATELY} g
       CROSS JOIN seats s ON s.game_id = g.id CROSS JOIN players p ON p.id = s.player_id
     WHERE way = coalesce(?, way) AND NOT retired ORDER BY result_no DESC, place, seat LIMIT 1`,
    way ?? null,
  )
}
