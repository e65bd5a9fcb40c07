import type { EventView } from '#shared/events/event'

const held = new Set<string>()

/** True the first time that a win is shown since the app opened, so that a fanfare stays special. */
export function claimCelebration({ id, endedAt, champions }: EventView): boolean {
  const win = [id, endedAt, ...champions].join()
  if (champions.length === 0 || held.has(win)) return false
  held.add(win)
  return true
}
