import { Refused } from '#shared/result'
import type { GameRecord } from '../../files/read'
import type { Store } from '../../store/store'
import type { Source } from './imports'

interface Opened {
  readonly sources: readonly Source[]
  readonly records: readonly GameRecord[]
}

/** The game files last opened, waiting to be watched or imported. A restore forgets them. */
const lastOpened = new WeakMap<Store, Opened>()

export const keepOpened = (store: Store, opened: Opened) => void lastOpened.set(store, opened)

export const closeOpened = (store: Store) => void lastOpened.delete(store)

export function openedSources(store: Store): readonly Source[] {
  const opened = lastOpened.get(store)
  if (!opened) throw new Refused('not-found', 'No file is open')
  return opened.sources
}

export function openedRecord(store: Store, index: number): GameRecord {
  const record = lastOpened.get(store)?.records[index]
  if (!record) throw new Refused('not-found', 'That file is no longer open')
  return record
}
