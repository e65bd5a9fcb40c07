import type { GameView } from '#shared/games'
import { Refused, must } from '#shared/result'
import { rulesAgain } from '../../rules/played'
import { inTransaction, type Context, type WithEntropy } from '../context'
import { newGame } from './new-game'
import { seatAgain } from './seating'
import { loadGame, gameOfKind } from './loaded-games'

/** Three move along and one stays, so that three matches running have three different pairings. */
const swapped = <T>(seats: readonly T[]) => [1, 2, 0, 3].map((seat) => seats[seat]!)

/** A rematch at doubles in which everyone has a new partner. */
export function swapPartners(
  club: Context & WithEntropy,
  { game: id }: { game: number },
): GameView {
  const { game, played } = gameOfKind('tennis', loadGame(club.store, id))
  if (game.resultNo === null) throw new Refused('not-allowed', 'This game is not over yet')
  if (game.mode !== 'doubles') throw new Refused('not-allowed', 'Only doubles has partners to swap')
  const { styles } = played.setup
  const rules = { ...must(rulesAgain(played)), ...(styles && { styles: swapped(styles) }) }
  return inTransaction(club, (club) => {
    const seats = swapped(seatAgain(club.store, game.seats))
    return newGame(club, 'tennis', rules, seats, { dice: game.dice, rated: game.rated })
  })
}
