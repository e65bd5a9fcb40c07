import type { ComputerRecord, RecordWith, Profile } from '#shared/club'
import type { WinLoss } from '#shared/win-loss'
import { withLooks } from '#shared/looks'
import { LEVELS, LEVEL_NAMES } from '#shared/tennis/coach'
import type { Title } from '#shared/trophies'
import { RIVALS, TOUR, lookOf } from '../../rules/tennis/tour/rivals'
import type { Store } from '../store'

export function recordsOf(store: Store, player: number): Profile['records'] {
  const sql = `SELECT mode, sum(played) AS played, sum(won) AS won, sum(played - won) AS lost FROM records
    WHERE period IN ('all', 'imported') AND player_id = ? AND played > 0 GROUP BY mode ORDER BY mode DESC`
  return store.all(sql, player)
}

/** By player, all the tennis that their own page counts. */
export function tennisRecords(store: Store): Record<number, WinLoss> {
  const sql = `SELECT player_id AS id, sum(played) AS played, sum(won) AS won, sum(played - won) AS lost
    FROM records WHERE period IN ('all', 'imported') AND mode IN ('singles', 'doubles') AND played > 0
    GROUP BY player_id`
  const rows = store.all<WinLoss & { id: number }>(sql)
  return Object.fromEntries(rows.map(({ id, ...record }) => [id, record]))
}

type Relation = 'opponent' | 'partner'

export function pairingsOf(store: Store, player: number, relation: Relation): RecordWith[] {
  const sql = `SELECT other_id AS playerId, name, played, won, played - won AS lost
    FROM pairings JOIN players ON id = other_id
    WHERE player_id = ? AND relation = ? AND played > 0 ORDER BY played DESC, name_key`
  return store.all(sql, player, relation)
}

export function pairingWith(store: Store, player: number, relation: Relation, other: number) {
  const sql = `SELECT played, won, played - won AS lost FROM pairings
    WHERE player_id = ? AND relation = ? AND other_id = ?`
  return store.get<WinLoss>(sql, player, relation, other)
}

/** Against the levels from the weakest up, and then the rivals in their order. */
export function computerRecordsOf(store: Store, player: number): ComputerRecord[] {
  const sql = `SELECT played, won, played - won AS lost FROM computer_records
    WHERE player_id = ? AND computer = ? AND played > 0`
  const computers: Omit<ComputerRecord, keyof WinLoss>[] = [
    ...LEVELS.flatMap((level) => withLooks([{ level, name: LEVEL_NAMES[level] }])),
    ...TOUR.map((rival) => {
      const { level, name } = RIVALS[rival]
      return { level, rival, name, look: lookOf(rival) }
    }),
  ]
  return computers.flatMap((computer) => {
    const record = store.get<WinLoss>(sql, player, computer.rival ?? computer.level)
    return record ? { ...computer, ...record } : []
  })
}

export function titlesOf(store: Store, player: number): Title[] {
  const sql = `SELECT e.id AS eventId, e.name, e.ended_at AS at
    FROM members m JOIN entrants n ON n.id = m.entrant_id JOIN events e ON e.id = n.event_id
    WHERE m.player_id = ? AND n.champion AND e.ended_at IS NOT NULL ORDER BY e.ended_at DESC, e.id DESC`
  return store.all(sql, player)
}

/** A player's latest matches that stand, in History's order. */
export function formOf(store: Store, player: number, most: number): Profile['form'] {
  const sql = `SELECT game_id AS gameId, place, s.ended_at AS at FROM seats s CROSS JOIN games g ON g.id = game_id
    WHERE player_id = ? AND s.ended_at IS NOT NULL AND s.kind = 'tennis' AND NOT voided
    ORDER BY s.ended_at DESC, game_id DESC LIMIT ?`
  return store
    .all<{ gameId: number; place: number; at: number }>(sql, player, most)
    .map(({ place, ...match }) => ({ ...match, won: place === 1 }))
}

export function strokesOf(store: Store, player: number): Profile['strokes'] {
  return store.all(
    'SELECT name, tried, landed FROM strokes WHERE player_id = ? AND tried > 0 ORDER BY tried DESC',
    player,
  )
}

export function bestsOf(store: Store, player: number): Profile['bests'] {
  const sql = `SELECT hero, max(score) AS score, rounds, game_id AS gameId FROM high_scores
    WHERE player_id = ? AND rank = 0 AND edition = 1 AND score > 0 GROUP BY hero ORDER BY 2 DESC`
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
