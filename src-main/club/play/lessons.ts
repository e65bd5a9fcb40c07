import type { Input } from '#shared/contract'
import type { GameView } from '#shared/games'
import { Refused } from '#shared/result'
import { GAMES } from '../../rules/games'
import { deleteLessons } from '../../store/games/games'
import { inTransaction, type Context, type WithEntropy } from '../context'
import { newGame } from './new-game'

/** The tests beside this say what each lesson's dice were picked to teach. */
export function startLesson(
  club: Context & WithEntropy,
  { kind, topic }: Input<'startLesson'>,
): GameView {
  const { lesson, moreLessons = {} } = GAMES[kind]
  if (topic !== undefined && !Object.hasOwn(moreLessons, topic)) {
    throw new Refused('not-found', `There is no lesson on "${topic}"`)
  }
  const { setup, chance } = topic === undefined ? lesson : moreLessons[topic]!
  const guests = setup.players.map((name) => ({ name, playerId: null, level: null }))
  return inTransaction(club, (club) => {
    deleteLessons(club.store)
    return newGame(club, kind, setup, guests, { lesson: true, ...chance })
  })
}
