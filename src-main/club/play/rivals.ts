import type { SeatedRivals } from '#shared/tennis/tour'
import type { StoredGame } from '../../store/games/games'
import { tourMatchesOf } from '../../store/games/tour'
import type { Store } from '../../store/store'

/** A rival is known from a match that was finished before this one, so a review has no hindsight. */
export function rivalsIn(store: Store, { seats, resultNo }: StoredGame): SeatedRivals {
  if (!seats.some(({ rival }) => rival)) return []
  const players = seats.flatMap(({ playerId }) => playerId ?? [])
  const met = tourMatchesOf(store, players).filter(
    (match) => match.resultNo !== null && match.resultNo < (resultNo ?? Infinity),
  )
  return seats.map(({ rival: id }) => id && { id, known: met.some(({ rival }) => rival === id) })
}
