import type { Input } from '#shared/contract'
import { Refused } from '#shared/result'
import type { Context } from '../context'
import { seatPlayer } from '../../store/games'
import { retally } from './results'
import { playerNamed, twoSeats } from './seating'
import { gameById, openTable } from './tables'
import { viewOf } from './views'

/** Puts a player's name to a guest's finished game. It joins their record, but stays unrated. */
export function nameGuest(club: Context, { game: id, seat, name }: Input<'nameGuest'>) {
  const { store } = club
  const { seats, resultNo } = gameById(store, id)
  const guest = seats[seat]
  if (resultNo === null)
    throw new Refused('not-allowed', 'A guest can put a name to a game once it is over')
  if (!guest || guest.playerId !== null || guest.level)
    throw new Refused('not-allowed', 'No guest has that seat')
  store.transaction((store) => {
    const player = playerNamed(store, name)
    if (seats.some(({ playerId }) => playerId === player.id)) throw twoSeats(player.name)
    retally(store, id, () => seatPlayer(store, id, seat, player))
  })
  return viewOf(club, openTable(store, id))
}
