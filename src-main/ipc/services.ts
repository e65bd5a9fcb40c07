import { Keeper } from '../club/backups/keeper'
import { Shelf } from '../club/backups/shelf'
import type { Surroundings } from '../club/backups/surroundings'
import type { WithEntropy, WithProgress } from '../club/context'
import { checkFixtureOpen, enterEventGame } from '../club/events/game-results'
import type { Committing } from '../club/play/commit'
import type { WithSearch } from '../club/play/search-jobs'
import type { StoreJobs } from '../club/records/store-jobs'
import type { Runner } from '../threads/runner'
import type { Dialogs } from './dialogs'

/** What the shell, or a test, supplies. */
export interface World extends Surroundings, WithEntropy, WithSearch {
  /** The thread for work on the store that is too slow for the main one. */
  readonly bulk: Runner<StoreJobs>
  readonly dialogs: Dialogs
}

/** All that a handler may pass on. Only this layer sees the whole of it, and it holds no state. */
export interface Services
  extends Committing, WithEntropy, WithProgress, WithSearch, Pick<World, 'bulk' | 'dialogs'> {
  readonly keeper: Keeper
  readonly shelf: Shelf
}

/** Opens the club, and joins its parts. `store` and `bulk` refuse while it is closed. */
export function openServices(world: World): Services {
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
    progress: (task) => (done) => push({ type: 'progress', task, done }),
    beforeFirstMove: checkFixtureOpen,
    onResult: enterEventGame,
  }
}
