import type { Logged } from '#shared/events/types'

/** An event's log as it would be with one entry voided or restored. */
export const marked = <Entry>(log: readonly Logged<Entry>[], id: number, voided: boolean) =>
  log.map((entry): Logged<Entry> => (entry.id === id ? { ...entry, voided } : entry))
