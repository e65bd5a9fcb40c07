import type { Input } from '#shared/contract'
import { Refused } from '#shared/result'
import type { Context } from '../context'
import { seatPlayer } from '../../store/games/games'
import { retally } from './results'
import { playerNamed, twoSeats } from './seating'
import { gameById, loadGame } from './loaded-games'
import { viewOf } from './views'

/** Puts players' names to guests' seats in a finished game. It joins their records, unrated. */
export function nameGuest(club: Context, { game: id, guests }: Input<'nameGuest'>) {
  const { store } = club
  if (gameById(store, id).resultNo === null)
    throw new Refused('not-allowed', 'A guest can put a name to a game once it is over')
  store.transaction((store) =>
    retally(store, id, () => {
      for (const { seat, name } of guests) {
        const { seats } = gameById(store, id)
        const guest = seats[seat]
        if (!guest || guest.playerId !== null || guest.level)
          throw new Refused('not-allowed', 'No guest has that seat')
        const player = playerNamed(store, name)
        if (seats.some(({ playerId }) => playerId === player.id)) throw twoSeats(player.name)
        seatPlayer(store, id, seat, player)
      }
    }),
  )
  return viewOf(club, loadGame(store, id))
}
