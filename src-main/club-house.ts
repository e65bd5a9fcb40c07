import type { GameRecord } from './files/read'
import type { Played } from './games/played'
import type { Source } from './services/imports'
import type { Store } from './store/store'
import type { Runner } from './worker/runner'
import type { SearchJobs } from './worker/search-jobs'
import type { StoreJobs } from './worker/store-jobs'

interface FileFilter {
  name: string
  extensions: string[]
}

/** The system's file pickers. Cancelling one gives no path. */
export interface Dialogs {
  open(filter: FileFilter): Promise<string[]>
  save(suggestedName: string, filter: FileFilter): Promise<string | undefined>
}

/** The open club, with all that it needs from the world outside. Every handler is given this. */
export interface ClubHouse {
  readonly store: Store
  /** Threads for work too slow for the main one: searches, and bulk work on the store. */
  readonly search: Runner<SearchJobs>
  readonly bulk: Runner<StoreJobs>
  /** Games lately played or looked at, so that a move need not replay its log. */
  readonly atHand: Map<number, { readonly stamp: string; readonly played: Played }>
  /** The daily run that has just ended, which its own player may still look back on. */
  ownDaily: number | null
  /** The game files last opened, waiting to be watched or imported. */
  opened: { readonly sources: readonly Source[]; readonly records: readonly GameRecord[] } | null
  readonly dialogs: Dialogs
  now(): number
  /** A seed that nobody could guess. */
  entropy(): string
  /** Returns a function that tells the window how far a task has got, from 0 to 1. */
  progress(task: string): (done: number) => void
}
