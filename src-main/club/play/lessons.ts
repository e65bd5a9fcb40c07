import type { GameKind, GameView } from '#shared/games'
import { GAMES } from '../../rules/games'
import { deleteLessons } from '../../store/games'
import { inTransaction, type Context, type WithEntropy } from '../context'
import { newGame } from './new-game'

/** The tests beside this say what each lesson's dice were picked to teach. */
export function startLesson(club: Context & WithEntropy, { kind }: { kind: GameKind }): GameView {
  const { setup, chance } = GAMES[kind].lesson
  const guests = setup.players.map((name) => ({ name, playerId: null, level: null }))
  return inTransaction(club, (club) => {
    deleteLessons(club.store)
    return newGame(club, kind, setup, guests, { lesson: true, ...chance })
  })
}
