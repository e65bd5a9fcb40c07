import { addDays, dayOf } from '#shared/days'
import { Refused } from '#shared/result'
import type { StoredGame } from '../../store/games'
import type { Store } from '../../store/store'

/** The daily run that has just ended, which its own player may still look back on. */
const justEnded = new WeakMap<Store, number>()

/**
 * A daily run keeps its secrets until its day has ended. A journey west can make that day tomorrow;
 * any later one came from a wrong clock, and is not waited for.
 */
export function isSealed({ daily, imported }: StoredGame, now: number): boolean {
  if (daily === null || imported) return false
  const today = dayOf(now)
  return daily === today || daily === addDays(today, 1)
}

export const shownSeed = (game: StoredGame, now: number) =>
  game.resultNo === null || isSealed(game, now) ? null : game.seed

export const allowLookBack = (store: Store, game: number) => void justEnded.set(store, game)

export const endLookBack = (store: Store) => void justEnded.delete(store)

/** Refuses someone else's finished attempt at today's run. */
export function mustBeWatchable(store: Store, game: StoredGame, now: number): void {
  if (game.resultNo !== null && isSealed(game, now) && game.id !== justEnded.get(store))
    throw new Refused('not-allowed', "Today's daily runs can be watched once the day has ended")
}
