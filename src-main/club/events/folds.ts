import type { EntrantId } from '#shared/events/types'
import { foldLog, type Folded } from '../../rules/events/folded'
import type { EventFormat } from '../../rules/events/format'
import { eventLog, logExtent, markEntryVoided } from '../../store/events/event-log'
import { eventSetup } from '../../store/events/events'
import { upheavalsOf } from '../../store/database/revision'
import type { Store } from '../../store/store'

/**
 * An event's state, worked out from its log. It is cached, so that an action costs the same however
 * long the log is. Every caller gets the same object, which `append` keeps up to date.
 */
export function foldOf(
  store: Store,
  id: number,
  format: EventFormat,
  entered: EntrantId[],
): Folded {
  // A rollback, a write by another thread or a new entrant makes the cached state wrong.
  const stamp = `${upheavalsOf(store)} ${entered.join()}`
  const cached = store.foldedEvents.get(id)
  if (cached?.stamp === stamp && hasWholeLog(store, id, cached.value)) return cached.value
  const value = foldLog({ format, setup: eventSetup(store, id), entered }, eventLog(store, id))
  store.foldedEvents.set(id, { stamp, value })
  return value
}

/** Entries can come and go without `append`: deleting a game deletes the entry for its start. */
function hasWholeLog(store: Store, id: number, { log }: Folded): boolean {
  const { length, last } = logExtent(store, id)
  return log.length === length && (log.at(-1)?.id ?? null) === last
}

/** Voids or restores an entry. The log stays as long as it was, so the cache has to be told. */
export function markEntry(store: Store, event: number, entry: number, voided: boolean): void {
  markEntryVoided(store, entry, voided)
  store.foldedEvents.delete(event)
}
