import type { LogLine } from '#shared/club'
import { logText, type LogFacts } from '../rules/club-log'
import type { Store } from './store'

export function writeLine(
  store: Store,
  at: number,
  facts: LogFacts,
  { gameId = null, eventId = null }: Partial<Pick<LogLine, 'gameId' | 'eventId'>> = {},
): void {
  store.run(
    `INSERT INTO club_log (at, type, text, facts, game_id, event_id) VALUES (?, ?, '', ?, ?, ?)`,
    [at, facts.type, JSON.stringify(facts), gameId, eventId],
  )
}

/** Versions 1.0 and 1.1 stored only a line's words. */
export function linesBefore(store: Store, before = Number.MAX_SAFE_INTEGER): LogLine[] {
  const sql = `SELECT id, at, text, facts, game_id AS gameId, event_id AS eventId
    FROM club_log WHERE id < ? ORDER BY id DESC LIMIT 100`
  return store
    .all<LogLine & { facts: string | null }>(sql, before)
    .map(({ facts, ...line }) => (facts ? { ...line, text: logText(JSON.parse(facts)) } : line))
}
