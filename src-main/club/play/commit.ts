import type { GameKind, GameView } from '#shared/games'
import type { ClubHouse } from '../../club-house'
import { enterEventGame } from '../events/game-results'
import type { StepOf } from '../../rules/game'
import { addStep, seatToPlay, summaryOf } from '../../rules/played'
import { advanceGame } from '../../store/games'
import { appendEntries } from '../../store/logs'
import { enterResult } from './results'
import { gameById, keepAtHand, type Table } from './tables'
import { viewOf } from './views'

/**
 * Saves a move, and with the last one the game's result and its event's, in one transaction.
 * `generator` is the state that the move left the dice in.
 */
export function saveStep<Kind extends GameKind>(
  club: ClubHouse,
  { game, played }: Table<Kind>,
  step: StepOf<Kind>,
  generator = game.generator,
): void {
  const { store } = club
  // The game at hand is about to run ahead of the store. If the save fails, it is loaded afresh.
  club.atHand.delete(game.id)
  const held = played.entries.length
  addStep(played, step)
  const ends = seatToPlay(played) === null && !game.lesson

  store.transaction(() => {
    appendEntries(store, game.id, held, [step.entry])
    advanceGame(store, game.id, summaryOf(played), generator)
    if (!ends) return
    const at = club.now()
    enterResult(store, game.id, played, at)
    enterEventGame(store, game, played, at)
  })

  if (ends && game.daily) club.ownDaily = game.id
}

/** Saves a move, and only then shows the new position. */
export async function commit<Kind extends GameKind>(
  club: ClubHouse,
  table: Table<Kind>,
  step: StepOf<Kind>,
  generator = table.game.generator,
): Promise<GameView> {
  saveStep(club, table, step, generator)
  const game = gameById(club.store, table.game.id)
  return viewOf(club, keepAtHand(club, { game, played: table.played }), step.events)
}
