import type { EntrantId } from '#shared/events/types'
import { foldLog, type Folded } from '../../rules/events/folded'
import type { EventFormat } from '../../rules/events/format'
import { Recent } from '../../rules/recent'
import { eventLog, logExtent, markEntryVoided } from '../../store/events/event-log'
import { eventSetup } from '../../store/events/events'
import { upheavalsOf } from '../../store/database/revision'
import type { Store } from '../../store/store'

const MOST_AT_HAND = 4

type AtHand = Recent<number, { readonly stamp: string; readonly folded: Folded }>

/** Events lately folded, so that an action costs the same however long the log is. */
const byStore = new WeakMap<Store, AtHand>()

/** Callers share the answer, and an entry that one of them appends is seen by all. */
export function foldOf(
  store: Store,
  id: number,
  format: EventFormat,
  entered: EntrantId[],
): Folded {
  const atHand: AtHand = byStore.get(store) ?? new Recent(MOST_AT_HAND)
  byStore.set(store, atHand)
  const stamp = `${upheavalsOf(store)} ${entered.join()}`
  const kept = atHand.get(id)
  if (kept?.stamp === stamp) {
    const { log } = kept.folded
    const { length, last } = logExtent(store, id)
    if (log.length === length && (log.at(-1)?.id ?? null) === last) return kept.folded
  }
  const folded = foldLog({ format, setup: eventSetup(store, id), entered }, eventLog(store, id))
  atHand.set(id, { stamp, folded })
  return folded
}

/** A mark is the one change to a log that its extent does not show. */
export function markEntry(store: Store, event: number, entry: number, voided: boolean): void {
  markEntryVoided(store, entry, voided)
  byStore.get(store)?.delete(event)
}
