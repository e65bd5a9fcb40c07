import type { PlayerRef } from '#shared/club'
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

const NO_GUEST = `NOT EXISTS (SELECT 1 FROM seats WHERE game_id = g.id AND level IS NULL AND player_id IS NULL)`

export const latestTourGame = (store: Store) =>
  store.value<number>(`SELECT id ${HOSTS} AND ${NO_GUEST} ORDER BY host.game_id DESC LIMIT 1`)

/** Every player or pair that has played on the Tour: the furthest first, and then the first to begin. */
export function tourParties(store: Store): { who: PlayerRef[]; beaten: number; retired: number }[] {
  const rows = store.all<{ who: string; beaten: number; retired: number }>(
    `SELECT who, count(DISTINCT beaten) AS beaten, who ->> '$[0].retired' OR who ->> '$[#-1].retired' AS retired
     FROM (SELECT id, iif(host.place = 2 AND NOT assisted, host.rival, NULL) AS beaten,
         (SELECT json_group_array(json_object('playerId', p.id, 'name', p.name, 'retired', p.retired) ORDER BY p.id)
          FROM seats JOIN players p ON p.id = player_id WHERE game_id = g.id) AS who
       ${HOSTS} AND NOT voided AND ${NO_GUEST})
     GROUP BY who ORDER BY 2 DESC, min(id)`,
  )
  return rows.map((row) => ({
    ...row,
    who: (JSON.parse(row.who) as PlayerRef[]).map(({ playerId, name }) => ({ playerId, name })),
  }))
}
