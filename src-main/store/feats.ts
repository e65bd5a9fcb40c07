import type { Attempt } from '../rules/trophies'
import type { StoredGame } from './games'
import type { Store, Transaction } from './store'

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
          'INSERT OR IGNORE INTO feats (player_id, trophy, part, result_no, game_id, figure) VALUES (?, ?, ?, ?, ?, ?)',
          [playerId, trophy, part, game.resultNo, game.id, figure ?? 0],
        )
      }
    }
  })
}

export function removeFeats(store: Transaction, game: number): void {
  store.run('DELETE FROM feats WHERE game_id = ?', game)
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
    `SELECT trophy, game_id AS gameId, ended_at AS at, figure, times FROM (
       SELECT trophy, min(result_no) AS first, game_id, figure, count(*) AS times
       FROM feats WHERE player_id = ? GROUP BY trophy, part)
     CROSS JOIN games ON id = game_id ORDER BY first`,
    player,
  )
}

/** The latest result that has yet to be read for one of these trophies, or 0. */
export function latestUnread(store: Store, trophies: readonly string[]): number {
  return store.value<number>(
    `SELECT coalesce(max(coalesce(unread, (SELECT max(result_no) FROM games))), 0)
     FROM json_each(?) LEFT JOIN crediting ON trophy = value`,
    JSON.stringify(trophies),
  )!
}

/** Notes that every result after `unread` has been read for these trophies. */
export function markRead(store: Transaction, trophies: readonly string[], unread: number): void {
  store.run(
    `INSERT INTO crediting (trophy, unread) SELECT value, ? FROM json_each(?) WHERE true
     ON CONFLICT DO UPDATE SET unread = min(unread, excluded.unread)`,
    [unread, JSON.stringify(trophies)],
  )
}

/** The latest results up to a given one, leaving out most of those that can earn nothing. */
export function gamesToCredit(store: Store, upTo: number, most: number) {
  return store.all<{ id: number; resultNo: number }>(
    `SELECT id, result_no AS resultNo FROM games
     WHERE result_no <= ? AND NOT imported ORDER BY result_no DESC LIMIT ?`,
    upTo,
    most,
  )
}
