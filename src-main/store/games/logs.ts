import { dayOf } from '#shared/days'
import type { Outcome, SeatOutcome } from '../../rules/outcome'
import type { Store } from '../store'

export function entriesOf(store: Store, game: number): unknown[] {
  const packed = store.value<string>('SELECT entries FROM logs WHERE game_id = ?', game)
  if (packed !== undefined) return JSON.parse(packed)
  const rows = store.all<{ entry: string }>(
    'SELECT entry FROM moves WHERE game_id = ? ORDER BY number',
    game,
  )
  return rows.map(({ entry }) => JSON.parse(entry))
}

/** Adds entries to the log of a game in progress that has `logged` already. */
export function appendEntries(
  store: Store,
  game: number,
  logged: number,
  entries: readonly unknown[],
): void {
  entries.forEach((entry, index) => {
    store.run(
      'INSERT INTO moves (game_id, number, entry) VALUES (?, ?, ?)',
      game,
      logged + index,
      JSON.stringify(entry),
    )
  })
}

export function dropEntriesFrom(store: Store, game: number, number: number): void {
  store.run('DELETE FROM moves WHERE game_id = ? AND number >= ?', game, number)
}

export const latestResultNo = (store: Store) =>
  store.value<number | null>('SELECT max(result_no) FROM games') ?? 0

export interface Ending {
  /** Its entries, as JSON. */
  readonly log: string
  readonly outcome: Outcome
  readonly fingerprint: string
  readonly at: number
}

export function insertLog(store: Store, game: number, log: string): void {
  store.run('INSERT INTO logs (game_id, entries) VALUES (?, ?)', game, log)
}

/** A seat's place, gave_up, hero, score and rounds. */
export function seatResultOf(outcome?: SeatOutcome) {
  const { place = null, gaveUp = false, run } = outcome ?? {}
  return [place, Number(gaveUp), run?.hero ?? null, run?.score ?? null, run?.rounds ?? null]
}

export function closeLog(
  store: Store,
  game: number,
  { log, outcome, fingerprint, at }: Ending,
): void {
  dropEntriesFrom(store, game, 0)
  insertLog(store, game, log)
  const sql = 'UPDATE games SET ended_at = ?, day = ?, result_no = ?, fingerprint = ? WHERE id = ?'
  store.run(sql, at, dayOf(at), latestResultNo(store) + 1, fingerprint, game)
  outcome.forEach((result, seat) => {
    store.run(
      'UPDATE seats SET place = ?, gave_up = ?, hero = ?, score = ?, rounds = ?, ended_at = ? WHERE game_id = ? AND seat = ?',
      seatResultOf(result),
      [at, game, seat],
    )
  })
}

/** Makes a finished game one in progress again. */
export function reopenLog(store: Store, game: number): void {
  const entries = entriesOf(store, game)
  store.run('DELETE FROM logs WHERE game_id = ?', game)
  appendEntries(store, game, 0, entries)
  store.run(
    'UPDATE games SET ended_at = NULL, day = NULL, result_no = NULL, fingerprint = NULL WHERE id = ?',
    game,
  )
  store.run('UPDATE seats SET place = NULL, gave_up = 0, ended_at = NULL WHERE game_id = ?', game)
}
