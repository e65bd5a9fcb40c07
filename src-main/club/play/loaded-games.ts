import type { GameKind } from '#shared/games'
import { Refused } from '#shared/result'
import type { ComputerSeat, EntryOf, SetupOf } from '../../rules/game'
import { isPlayOf, playThrough, seatToPlay, type Played } from '../../rules/played'
import { findGame, type StoredGame } from '../../store/games/games'
import { entriesOf } from '../../store/games/logs'
import type { Store } from '../../store/store'

/** A stored game, with its log played through. */
export interface LoadedGame<Kind extends GameKind = GameKind> {
  readonly game: StoredGame
  readonly played: Played<Kind>
}

export interface At {
  readonly game: number
  readonly position: number
}

export function gameById(store: Store, id: number): StoredGame {
  const game = findGame(store, id)
  if (!game) throw new Refused('not-found', 'There is no such game')
  return game
}

/** A game's setup, with its players as they are called today. */
export function setupOf({ setup, seats }: StoredGame): SetupOf<GameKind> {
  return { ...setup, players: seats.map(({ name }) => name) }
}

export const logOf = (store: Store, id: number) => entriesOf(store, id) as EntryOf<GameKind>[]

export function mustHaveLog({ typed }: StoredGame): void {
  if (!typed) return
  throw new Refused('not-allowed', 'That result was typed in, so the club has none of its moves')
}

export function loadPlayed(store: Store, game: StoredGame): Played {
  mustHaveLog(game)
  return playThrough(game.kind, setupOf(game), logOf(store, game.id))
}

/** Changes with every move and every change of name, after which a cached replay is out of date. */
const stampOf = ({ uid, position, seats }: StoredGame) =>
  JSON.stringify([uid, position, seats.map(({ name }) => name)])

export const dropFromHand = (store: Store, id: number) => void store.playedGames.delete(id)

/** Caches a game as it stands, so that its next move need not replay the log. */
export function keepAtHand(store: Store, loaded: LoadedGame): LoadedGame {
  store.playedGames.set(loaded.game.id, { stamp: stampOf(loaded.game), value: loaded.played })
  return loaded
}

export function loadGame(store: Store, id: number): LoadedGame {
  const game = gameById(store, id)
  const cached = store.playedGames.get(id)
  if (cached?.stamp === stampOf(game)) return { game, played: cached.value }
  return keepAtHand(store, { game, played: loadPlayed(store, game) })
}

/** The game, provided that the caller is looking at its present position. */
export function gameAt(store: Store, at: At): LoadedGame {
  const loaded = loadGame(store, at.game)
  if (loaded.game.position !== at.position) {
    throw new Refused('stale', 'The game has moved on since that was chosen')
  }
  return loaded
}

/** The same, for a move: the game must not be over. */
export function liveGameAt(store: Store, at: At): LoadedGame {
  const loaded = gameAt(store, at)
  if (loaded.game.resultNo !== null) throw new Refused('game-over', 'The game is already over')
  return loaded
}

export function gameOfKind<Kind extends GameKind>(
  kind: Kind,
  { game, played }: LoadedGame,
): LoadedGame<Kind> {
  if (!isPlayOf(kind, played)) throw new Refused('illegal-move', 'That belongs to the other game')
  return { game, played }
}

/** The computer whose turn it is, if it is one's. */
export function computerToPlay({ game, played }: LoadedGame): ComputerSeat | undefined {
  const { level, rival } = game.seats[seatToPlay(played) ?? -1] ?? {}
  return level ? { level, rival } : undefined
}

/** A game is stored at position 1, so a match undone back to its first serve is past that. */
export const hasStarted = ({ position }: Pick<StoredGame, 'position'>, { entries }: Played) =>
  entries.length > 0 || position > 1
