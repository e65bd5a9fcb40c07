import type { LogLine } from '#shared/club'
import type { Store } from './store'

type NewLine = Pick<LogLine, 'at' | 'type' | 'text'> & Partial<Pick<LogLine, 'gameId' | 'eventId'>>

export function writeLine(
  store: Store,
  { at, type, text, gameId = null, eventId = null }: NewLine,
): void {
  store.run(
    'INSERT INTO club_log (at, type, text, game_id, event_id) VALUES (?, ?, ?, ?, ?)',
    at,
    type,
    text,
    gameId,
    eventId,
  )
}

export function linesBefore(store: Store, before = Number.MAX_SAFE_INTEGER): LogLine[] {
  const sql = `SELECT id, at, type, text, game_id AS gameId, event_id AS eventId
    FROM club_log WHERE id < ? ORDER BY id DESC LIMIT 100`
  return store.all(sql, before)
}
