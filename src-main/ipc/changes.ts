import { dayOf } from '#shared/days'
import type { Context } from '../club/context'
import { revisionOf } from '../store/database/revision'

/**
 * Returns a function that calls `changed` if any answer may differ since it was last called: after
 * a write by any thread, or on a new day. A call that turned out to write nothing is no change, so
 * a page that asks again sets off no loop.
 */
export function watchChanges(club: Context, changed: () => void): () => void {
  let seen: string | undefined
  return () => {
    let revision = 'closed'
    try {
      revision = revisionOf(club.store)
    } catch {
      // A club that cannot be read says why to whichever call wants it next.
    }
    const before = seen
    seen = `${dayOf(club.now())} ${revision}`
    if (before !== undefined && seen !== before) changed()
  }
}
