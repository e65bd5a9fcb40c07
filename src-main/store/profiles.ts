import type { Pairing, Profile } from '#shared/club'
import type { Store } from './store'

export function recordsOf(store: Store, player: number): Profile['records'] {
  const sql = `SELECT mode, sum(played) AS played, sum(won) AS won, sum(played - won) AS lost FROM records
    WHERE period IN ('all', 'imported') AND player_id = ? AND played > 0 GROUP BY mode ORDER BY mode DESC`
  return store.all(sql, player)
}

export function pairingsOf(
  store: Store,
  player: number,
  relation: 'opponent' | 'partner',
): Pairing[] {
  const sql = `SELECT other_id AS playerId, name, played, won, played - won AS lost
    FROM pairings JOIN players ON id = other_id
    WHERE player_id = ? AND relation = ? AND played > 0 ORDER BY played DESC, name_key`
  return store.all(sql, player, relation)
}

export function strokesOf(store: Store, player: number): Profile['strokes'] {
  return store.all(
    'SELECT name, tried, landed FROM strokes WHERE player_id = ? AND tried > 0 ORDER BY tried DESC',
    player,
  )
}

export function bestsOf(store: Store, player: number): Profile['bests'] {
  const sql = `SELECT hero, max(score) AS score, rounds, game_id AS gameId FROM high_scores
    WHERE player_id = ? AND rank = 0 AND score > 0 GROUP BY hero ORDER BY 2 DESC`
  return store.all(sql, player)
}

/** How often each player has thrown each face, with the larger die first. */
export function allRolls(store: Store): { playerId: number; faces: number[] }[] {
  // A row for each die rather than each face: making rows is most of the work.
  const rows = store.all<{ playerId: number; sides: number; byFace: string }>(
    `SELECT player_id AS playerId, sides, json_group_object(CAST(face AS TEXT), times) AS byFace
     FROM rolls WHERE times > 0 GROUP BY player_id, sides ORDER BY player_id, sides DESC`,
  )
  return rows.map(({ playerId, sides, byFace }) => {
    const times: Partial<Record<number, number>> = JSON.parse(byFace)
    return { playerId, faces: Array.from({ length: sides }, (_, index) => times[index + 1] ?? 0) }
  })
}
