import { addDays, dayOf } from '#shared/days'
import type { Uncounted } from '#shared/games'
import { Refused } from '#shared/result'
import { lookBack } from '../../store/records/daily'
import type { StoredGame } from '../../store/games/games'
import type { Store } from '../../store/store'

/** Until this time on the next morning, an attempt that was under way at midnight still counts. */
const LAST_CALL = '03:00'

const isPastLastCall = (day: string, now: number) =>
  now >= new Date(`${addDays(day, 1)}T${LAST_CALL}`).getTime()

/**
 * A daily run keeps its secrets for as long as an attempt at it can count. A journey west can make
 * its day tomorrow; any later one came from a wrong clock, and is not waited for.
 */
export function isDaySealed(day: string, underWay: boolean, now: number): boolean {
  const today = dayOf(now)
  if (day < today) return underWay && !isPastLastCall(day, now)
  return day <= addDays(today, 1)
}

export const isSealed = ({ daily, imported, dailyUnderWay }: StoredGame, now: number) =>
  daily !== null && !imported && isDaySealed(daily, dailyUnderWay, now)

export const shownSeed = (game: StoredGame, now: number) =>
  game.resultNo === null || isSealed(game, now) ? null : game.seed

/** Why an attempt at a daily run has, or will have, no place in its table. */
export function whyUncounted(game: StoredGame, now: number): Uncounted | null {
  const { daily, imported, resultNo, uncounted } = game
  const overdue = daily !== null && !imported && resultNo === null && isPastLastCall(daily, now)
  return uncounted ?? (overdue ? 'late' : null)
}

/** False for someone else's finished attempt at a run that is still sealed. */
export const isWatchable = (store: Store, game: StoredGame, now: number) =>
  game.resultNo === null || !isSealed(game, now) || game.id === lookBack(store)

export function mustBeWatchable(store: Store, game: StoredGame, now: number): void {
  if (!isWatchable(store, game, now))
    throw new Refused('not-allowed', "Today's daily runs can be watched once the day has ended")
}
