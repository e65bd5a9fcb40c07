import type { SeatInfo } from '#shared/games'
import type { RivalId } from '#shared/tennis/tour'
import { tourMatchesOf } from '../../store/games/tour'
import type { Store } from '../../store/store'

/** By seat, the rivals whose habits the players know, from having finished a match against them. */
export function knownRivals(store: Store, seats: readonly SeatInfo[]): (RivalId | undefined)[] {
  if (!seats.some(({ rival }) => rival)) return []
  const players = seats.flatMap(({ playerId }) => playerId ?? [])
  const met = tourMatchesOf(store, players).filter(({ place }) => place !== null)
  return seats.map((seat) => met.find(({ rival }) => rival === seat.rival)?.rival)
}
