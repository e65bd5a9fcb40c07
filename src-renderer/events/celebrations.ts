import type { EventView } from '#shared/events/event'

const celebrated = new Set<string>()

/** True the first time that a win is shown since the app opened, so that a fanfare stays special. */
export function claimCelebration({ id, endedAt, champions }: EventView): boolean {
  const win = [id, endedAt, ...champions].join()
  if (champions.length === 0 || celebrated.has(win)) return false
  celebrated.add(win)
  return true
}
