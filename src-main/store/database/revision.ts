import type { Store } from '../store'

/** Differs after any write: the first number counts this connection's, and the second all others'. */
export const revisionOf = (store: Store) =>
  `${store.value('SELECT total_changes()')} ${store.value('PRAGMA data_version')}`

/** Differs after a rollback or another connection's write: the changes that a cache here would miss. */
export const upheavalsOf = (store: Store) =>
  `${store.rollbacks} ${store.value('PRAGMA data_version')}`
