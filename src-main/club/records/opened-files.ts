import { Refused } from '#shared/result'
import type { Source } from '../../files/sources'
import type { Store } from '../../store/store'
import { newStopSignal, raise, type StopSignal } from '../../threads/stop-signal'
import type { OpenedGame } from './opened-game'

interface Opened {
  readonly sources: readonly Source[]
  readonly games: readonly OpenedGame[]
}

/** The game files last opened, waiting to be watched or imported. A restore forgets them. */
const lastOpened = new WeakMap<Store, Opened>()

/** Shared by every check and import that has been asked for since the last was cancelled. */
const signals = new WeakMap<Store, StopSignal>()

export const keepOpened = (store: Store, opened: Opened) => void lastOpened.set(store, opened)

/** Files that were opened while these were being imported stay open. */
export function closeOpened(store: Store, sources: readonly Source[]): void {
  if (lastOpened.get(store)?.sources === sources) lastOpened.delete(store)
}

export function openedSources(store: Store): readonly Source[] {
  const opened = lastOpened.get(store)
  if (!opened) throw new Refused('not-found', 'No file is open')
  return opened.sources
}

export function openedGame(store: Store, index: number): OpenedGame {
  const game = lastOpened.get(store)?.games[index]
  if (!game) throw new Refused('not-found', 'That file is no longer open')
  return game
}

export function importSignal(store: Store): StopSignal {
  if (!signals.has(store)) signals.set(store, newStopSignal())
  return signals.get(store)!
}

export function cancelImport(store: Store): void {
  raise(importSignal(store))
  signals.delete(store)
}
