import type { RivalId } from '#shared/tennis/tour'
import type { Store } from '../store'

export interface TourMatch {
  readonly id: number
  readonly rival: RivalId
  /** The players' side's: null while the match is under way. */
  readonly place: number | null
  readonly assisted: number
  readonly resultNo: number | null
  /** Of the rivals. */
  readonly edition: number
}

/** The rival whose court it is has the first of their side's seats. */
const HOSTS = `FROM seats host CROSS JOIN games g ON g.id = host.game_id
  WHERE host.rival IS NOT NULL AND host.seat < 2 AND NOT imported`

/** The Tour matches that exactly these players have played here, oldest first, but for void ones. */
export function tourMatchesOf(store: Store, players: readonly number[]): TourMatch[] {
  return store.all(
    `SELECT id, host.rival, 3 - host.place AS place, assisted, result_no AS resultNo,
       coalesce(setup ->> 'tourEdition', 1) AS edition ${HOSTS} AND NOT voided
       AND (SELECT json_group_array(player_id ORDER BY player_id) FROM seats
            WHERE game_id = g.id AND level IS NULL) = ?
     ORDER BY host.game_id`,
    JSON.stringify(players.toSorted((a, b) => a - b)),
  )
}

export const latestTourGame = (store: Store) =>
  store.value<number>(`SELECT id ${HOSTS} ORDER BY host.game_id DESC LIMIT 1`)
