import type { CancelCall } from '#shared/bridge'
import type { Store, Transaction } from '../store/store'

/** What most of the club's work uses. A restore replaces the store, so it is not to be kept. */
export interface Context {
  readonly store: Store
  now(): number
}

/** For work that tosses, shuffles or starts a game. */
export interface WithEntropy {
  /** A seed that nobody could guess. */
  entropy(): string
}

/** For work that is slow enough to need a progress bar. */
export interface WithProgress {
  /** Returns a function that tells the window how far a task has got, from 0 to 1. */
  progress(task: string, cancel?: CancelCall): (done: number) => void
}

/** A context whose store has a transaction open. */
export type InTransaction<Of extends Context = Context> = Of & { readonly store: Transaction }

export function inTransaction<Of extends Context, T>(
  club: Of,
  work: (club: InTransaction<Of>) => T,
): T {
  return club.store.transaction(() => work(club as InTransaction<Of>))
}
