import type { PlayerRef } from '#shared/club'
import type { Collection } from '#shared/hero-run/progress'
import type { Outcome } from '../../rules/outcome'
import type { NewGame } from '../games/games'
import type { Store } from '../store'

export function addAdventures(
  store: Store,
  game: Pick<NewGame, 'seats'> & { id: number },
  outcome: Outcome,
): void {
  game.seats.forEach(({ playerId }, seat) => {
    const { run } = outcome[seat]!
    if (!run?.rank || playerId === null) return
    store.run(
      'INSERT INTO adventures (game_id, player_id, hero, rank, won, finds) VALUES (?, ?, ?, ?, ?, ?)',
      [game.id, playerId, run.hero, run.rank, Number(run.won), JSON.stringify(run.finds)],
    )
  })
}

export function removeAdventures(store: Store, game: number): void {
  store.run('DELETE FROM adventures WHERE game_id = ?', game)
}

/** 0 for a player who has won none. */
export const highestRankWon = (store: Store, player: number): number =>
  store.value<number | null>(
    'SELECT max(rank) FROM adventures WHERE player_id = ? AND won = 1',
    player,
  ) ?? 0

export function adventuresOf(
  store: Store,
  player: number,
): Omit<Collection, 'openRank' | 'untried'> {
  const finds = (kind: string) =>
    store.all<{ id: string; got: number }>(
      `SELECT value ->> 'id' AS id, max(value ->> 'got') AS got FROM adventures, json_each(finds)
       WHERE player_id = ? AND value ->> 'kind' = ? GROUP BY 1 ORDER BY 1`,
      player,
      kind,
    )
  return {
    ...store.get<{ runs: number; wins: number }>(
      'SELECT count(*) AS runs, coalesce(sum(won), 0) AS wins FROM adventures WHERE player_id = ?',
      player,
    )!,
    relics: finds('relic').map(({ id, got }) => ({ id, taken: got === 1 })),
    bosses: finds('boss').map(({ id, got }) => ({ id, beaten: got === 1 })),
    villains: finds('villain').map(({ id }) => ({ id })),
    encounters: finds('encounter').map(({ id }) => ({ id })),
    powers: finds('power').map(({ id }) => ({ id })),
    heroes: heroesWon(store, player),
  }
}

export const heroesWon = (store: Store, player: number): Collection['heroes'] =>
  store.all(
    'SELECT hero AS id, max(rank) AS rank FROM adventures WHERE player_id = ? AND won = 1 GROUP BY hero',
    player,
  )

export const heroesPlayed = (store: Store, player: number): string[] =>
  store
    .all<{ hero: string }>('SELECT DISTINCT hero FROM adventures WHERE player_id = ?', player)
    .map(({ hero }) => hero)

/** Who last finished one, unless they have retired, and with which hero. */
export const lastAdventure = (store: Store) =>
  store.get<PlayerRef & { hero: string }>(
    `SELECT player_id AS playerId, name, hero FROM adventures CROSS JOIN players ON id = player_id
     WHERE NOT retired ORDER BY game_id DESC LIMIT 1`,
  )

/** The latest that a player has under way alone. */
export const unfinishedAdventure = (store: Store, player: number) =>
  store.get<{ game: number; rank: number; hero: string }>(
    `SELECT id AS game, setup ->> 'rank' AS rank, setup ->> '$.heroes[0].id' AS hero
     FROM seats s CROSS JOIN games g ON id = game_id
     WHERE player_id = ? AND s.ended_at IS NULL AND mode = 'run' AND setup ->> 'rules' = 'adventure'
     ORDER BY game_id DESC LIMIT 1`,
    player,
  )
