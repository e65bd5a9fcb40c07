import type { GameKind, GameView } from '#shared/games'
import type { Context } from '../context'
import type { Transaction } from '../../store/store'
import { whyUncounted } from './daily-seal'
import type { DrawnStep } from '../../rules/game'
import { scoreToKeep } from '../../rules/kept-score'
import { addStep, seatToPlay, type Played } from '../../rules/played'
import { markLate, setLookBack } from '../../store/records/daily'
import { advanceGame, type StoredGame } from '../../store/games/games'
import { appendEntries } from '../../store/games/logs'
import { enterResult } from './results'
import { dropFromHand, gameById, keepAtHand, type LoadedGame } from './loaded-games'
import { viewOf } from './views'

export interface Committing extends Context {
  /** Refuses a game's first move if it comes too late for whatever it is played for. */
  beforeFirstMove(store: Transaction, game: StoredGame, at: number): void
  /** Shows whatever a game is played for the position that an undo is about to take back. */
  beforeUndo(store: Transaction, game: StoredGame, played: Played, at: number): void
  /** Enters a finished game in whatever it was played for, along with its last move. */
  onResult(store: Transaction, game: StoredGame, played: Played, at: number): void
}

/** Saves a move, and with the last one the game's result and its event's, in one transaction. */
export function saveStep<Kind extends GameKind>(
  club: Committing,
  { game, played }: LoadedGame<Kind>,
  step: DrawnStep<Kind>,
): void {
  const { store } = club
  // The game at hand is about to run ahead of the store. If the save fails, it is loaded afresh.
  dropFromHand(store, game.id)
  const logged = played.entries.length
  addStep(played, step)
  const ends = seatToPlay(played) === null && !game.lesson

  store.transaction((store) => {
    if (game.position === 1) club.beforeFirstMove(store, game, club.now())
    appendEntries(store, game.id, logged, played.entries.slice(logged))
    advanceGame(store, game.id, scoreToKeep(played), step.generator ?? game.generator)
    if (whyUncounted(game, club.now()) === 'late') markLate(store, game.id)
    if (game.daily) setLookBack(store, ends ? game.id : null)
    if (!ends) return
    const at = club.now()
    enterResult(store, game.id, played, at)
    club.onResult(store, game, played, at)
  })
}

/** Saves a move, and only then shows the new position. */
export async function commit<Kind extends GameKind>(
  club: Committing,
  loaded: LoadedGame<Kind>,
  step: DrawnStep<Kind>,
): Promise<GameView> {
  saveStep(club, loaded, step)
  const game = gameById(club.store, loaded.game.id)
  return viewOf(club, keepAtHand(club.store, { game, played: loaded.played }), step.cues)
}
