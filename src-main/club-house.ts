import type { Push } from '#shared/bridge'
import { Keeper } from './club/backups/keeper'
import { Shelf } from './club/backups/shelf'
import type { GameRecord } from './files/read'
import type { Played } from './rules/played'
import type { Source } from './club/records/imports'
import type { Store } from './store/store'
import type { CopyJobs } from './club/backups/copy-jobs'
import type { Runner } from './threads/runner'
import type { SearchJobs } from './club/play/search-jobs'
import type { StoreJobs } from './club/records/store-jobs'

interface FileFilter {
  name: string
  extensions: string[]
}

/** The system's file pickers. Cancelling one gives no path. */
export interface Dialogs {
  open(filter: FileFilter, how?: { readonly one: true; readonly from: string }): Promise<string[]>
  folder(from: string): Promise<string | undefined>
  /** Shows a folder in the system's file manager. */
  reveal(folder: string): void
  save(suggestedName: string, filter: FileFilter): Promise<string | undefined>
}

/** The open club, with all that it needs from the world outside. Every handler is given this. */
export interface ClubHouse {
  /** Refuses while the club is closed. A restore replaces it, so it is not to be kept. */
  readonly store: Store
  readonly keeper: Keeper
  readonly shelf: Shelf
  /** Threads for work too slow for the main one: searches, and bulk work on the store. */
  readonly search: Runner<SearchJobs>
  readonly bulk: Runner<StoreJobs>
  /** Games lately played or looked at, so that a move need not replay its log. */
  readonly atHand: Map<number, { readonly stamp: string; readonly played: Played }>
  /** The daily run that has just ended, which its own player may still look back on. */
  ownDaily: number | null
  /** The game files last opened, waiting to be watched or imported. */
  opened: { readonly sources: readonly Source[]; readonly records: readonly GameRecord[] } | null
  /** The backup last checked, waiting to be restored. */
  toRestore: string | null
  readonly dialogs: Dialogs
  now(): number
  /** A seed that nobody could guess. */
  entropy(): string
  /** Returns a function that tells the window how far a task has got, from 0 to 1. */
  progress(task: string): (done: number) => void
}

export interface World extends Pick<ClubHouse, 'search' | 'bulk' | 'dialogs' | 'now' | 'entropy'> {
  /** The club's database. */
  readonly file: string
  /** Backups have a thread of their own, so that nothing the player asks for waits on one. */
  readonly copies: Runner<CopyJobs>
  push(message: Push): void
}

export function openClubHouse(world: World): ClubHouse {
  const { search, bulk, dialogs, now, entropy, push } = world
  const shelf = new Shelf(world)
  const keeper = new Keeper(world, shelf)
  void keeper.open()
  return {
    get store() {
      return keeper.store
    },
    get bulk() {
      // Its jobs have connections of their own, which must keep off a closed club too.
      keeper.mustBeOpen()
      return bulk
    },
    keeper,
    shelf,
    search,
    dialogs,
    now,
    entropy,
    atHand: new Map(),
    ownDaily: null,
    opened: null,
    toRestore: null,
    progress: (task) => (done) => push({ type: 'progress', task, done }),
  }
}
