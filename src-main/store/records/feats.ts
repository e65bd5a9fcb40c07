import type { Attempt } from '../../rules/trophies'
import type { StoredGame } from '../games/games'
import type { Store, Transaction } from '../store'

/** A file can claim any dice, and a hint is the coach's doing. */
export const canEarnTrophies = (game: StoredGame) =>
  !(game.voided || game.imported || game.assisted) &&
  game.seats.some(({ playerId }) => playerId !== null)

/** `attempts` go by seat. Adding a game's feats a second time changes nothing. */
export function addFeats(store: Transaction, game: StoredGame, attempts: Attempt[][]): void {
  game.seats.forEach(({ playerId }, seat) => {
    if (playerId === null) return
    for (const { trophy, figure, parts } of attempts[seat]!) {
      for (const part of parts) {
        store.run(
          'INSERT OR IGNORE INTO feats (player_id, trophy, part, result_no, figure) VALUES (?, ?, ?, ?, ?)',
          [playerId, trophy, part, game.resultNo, figure ?? 0],
        )
      }
    }
  })
}

export function removeFeats(store: Transaction, game: number): void {
  store.run('DELETE FROM feats WHERE result_no = (SELECT result_no FROM games WHERE id = ?)', game)
}

export interface FirstFeat {
  readonly trophy: string
  readonly gameId: number
  readonly at: number
  readonly figure: number
  readonly times: number
}

/** The first game to give a player each part of each trophy, in the order of their results. */
export function firstFeatsOf(store: Store, player: number): FirstFeat[] {
  return store.all(
    `SELECT trophy, id AS gameId, ended_at AS at, figure, times FROM (
       SELECT trophy, min(result_no) AS first, figure, count(*) AS times
       FROM feats WHERE player_id = ? GROUP BY trophy, part)
     CROSS JOIN games ON result_no = first ORDER BY first`,
    player,
  )
}

/** The id of the latest game that has yet to be read for one of these trophies, or 0. */
export function latestUnread(store: Store, trophies: readonly string[]): number {
  return store.value<number>(
    `SELECT coalesce(max(coalesce(unread, (SELECT max(game_id) FROM logs))), 0)
     FROM json_each(?) LEFT JOIN crediting ON trophy = value`,
    JSON.stringify(trophies),
  )!
}

/** Notes that every game after `unread` has been read for these trophies. */
export function markRead(store: Transaction, trophies: readonly string[], unread: number): void {
  store.run(
    `INSERT INTO crediting (trophy, unread) SELECT value, ? FROM json_each(?) WHERE true
     ON CONFLICT DO UPDATE SET unread = min(unread, excluded.unread)`,
    [unread, JSON.stringify(trophies)],
  )
}

/** The ids of the finished games up to a given one that were played here, the latest first. */
export function gamesToCredit(store: Store, upTo: number, most: number): number[] {
  const sql = `SELECT id FROM logs CROSS JOIN games ON id = game_id
    WHERE game_id <= ? AND NOT imported ORDER BY game_id DESC LIMIT ?`
  return store.all<{ id: number }>(sql, upTo, most).map(({ id }) => id)
}
