import type { Player } from '#shared/club'
import { nextLook } from '#shared/looks'
import { nameKey } from '#shared/names'
import type { Store } from './store'

type Row = { id: number; name: string; retired: number } & Player['look']

const PLAYERS = 'SELECT id, name, retired, face, shirt FROM players'
const playerOf = ({ id, name, retired, face, shirt }: Row): Player => ({
  id,
  name,
  retired: retired === 1,
  look: { face, shirt },
})

export function allPlayers(store: Store): Player[] {
  return store
    .all<Row>(PLAYERS)
    .map(playerOf)
    .sort((a, b) => a.name.localeCompare(b.name))
}

export function findPlayer(store: Store, id: number): Player | undefined {
  return store.all<Row>(`${PLAYERS} WHERE id = ?`, id).map(playerOf)[0]
}

export function playerCalled(store: Store, name: string): Player | undefined {
  return store.all<Row>(`${PLAYERS} WHERE name_key = ?`, nameKey(name)).map(playerOf)[0]
}

/** Their look depends on the rest of the `club`, which a caller with many to add reads only once. */
export function insertPlayer(
  store: Store,
  name: string,
  club: readonly Player[] = store.all<Row>(PLAYERS).map(playerOf),
): Player {
  const look = nextLook(club)
  const sql = 'INSERT INTO players (name, name_key, face, shirt) VALUES (?, ?, ?, ?)'
  const id = store.insert(sql, name, nameKey(name), look.face, look.shirt)
  return { id, name, retired: false, look }
}

export function updatePlayer(store: Store, { id, name, retired, look }: Player): void {
  store.run(
    'UPDATE players SET name = ?, name_key = ?, retired = ?, face = ?, shirt = ? WHERE id = ?',
    name,
    nameKey(name),
    Number(retired),
    look.face,
    look.shirt,
    id,
  )
}

export function removePlayer(store: Store, id: number): void {
  store.run('DELETE FROM players WHERE id = ?', id)
}

/** The latest in which both have a seat. */
export function sharedGame(store: Store, one: number, other: number): number | undefined {
  const sql = `SELECT max(game_id) FROM seats a JOIN seats b USING (game_id) WHERE a.player_id = ? AND b.player_id = ?`
  return store.value<number | null>(sql, one, other) ?? undefined
}

/** Void and unfinished ones count. */
export const hasGames = (store: Store, id: number) =>
  store.get('SELECT 1 FROM seats WHERE player_id = ? LIMIT 1', id) !== undefined

export function seatsOfPlayer(store: Store, id: number): { game: number; seat: number }[] {
  return store.all('SELECT game_id AS game, seat FROM seats WHERE player_id = ?', id)
}

/** By player, for those who have chosen one. */
export function chosenStyles(store: Store): Record<number, string> {
  const sql = 'SELECT id, style FROM players WHERE style IS NOT NULL'
  const rows = store.all<{ id: number; style: string }>(sql)
  return Object.fromEntries(rows.map(({ id, style }) => [id, style]))
}

export function saveStyle(store: Store, id: number, style: string): void {
  store.run('UPDATE players SET style = ? WHERE id = ?', style, id)
}
