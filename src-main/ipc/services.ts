import { ClubFile } from '../club/backups/club-file'
import { BackupFolder } from '../club/backups/backup-folder'
import type { BackupContext } from '../club/backups/context'
import { mustBeFreeToWrite } from '../club/backups/own-files'
import type { WithEntropy, WithProgress } from '../club/context'
import { keepBackingClosed } from '../club/events/backing'
import { beginFixture, enterEventGame } from '../club/events/game-results'
import type { Committing } from '../club/play/commit'
import type { WithSearch } from '../club/play/search-jobs'
import { PendingImport } from '../club/records/pending-import'
import type { StoreJobs } from '../club/records/store-jobs'
import type { Runner } from '../threads/runner'
import type { Dialogs } from './dialogs'
import type { Printer } from './printer'

/** What the shell, or a test, supplies. */
export interface World extends BackupContext, WithEntropy, WithSearch {
  /** The thread for work on the store that is too slow for the main one. */
  readonly bulk: Runner<StoreJobs>
  readonly dialogs: Dialogs
  readonly printer: Printer
  readonly fullScreen: { isOn(): boolean; set(on: boolean): void }
  /** Stops the display from sleeping while the window can be seen, or lets it sleep again. */
  readonly keepAwake: (awake: boolean) => void
}

/** All that a handler may pass on. Only this layer sees the whole of it, and it holds no state. */
export interface Services
  extends
    Committing,
    WithEntropy,
    WithProgress,
    WithSearch,
    Pick<World, 'bulk' | 'dialogs' | 'printer' | 'fullScreen' | 'keepAwake'> {
  readonly clubFile: ClubFile
  readonly backupFolder: BackupFolder
  readonly pendingImport: PendingImport
}

/** The window never names a path, so every one that is written to comes through here. */
const guarded = ({ dialogs, file }: World): Dialogs => ({
  ...dialogs,
  async save(name, filter) {
    const path = await dialogs.save(name, filter)
    if (path) mustBeFreeToWrite(file, path)
    return path
  },
})

/** Opens the club, and joins its parts. `store` and `bulk` refuse while it is closed. */
export function openServices(world: World): Services {
  const { search, bulk, now, entropy, push } = world
  const backupFolder = new BackupFolder(world)
  const clubFile = new ClubFile(world, backupFolder)
  void clubFile.open()
  return {
    get store() {
      return clubFile.store
    },
    get bulk() {
      // Its jobs have connections of their own, which must keep off a closed club too.
      clubFile.mustBeOpen()
      return bulk
    },
    clubFile,
    backupFolder,
    pendingImport: new PendingImport(),
    search,
    dialogs: guarded(world),
    printer: world.printer,
    fullScreen: world.fullScreen,
    keepAwake: world.keepAwake,
    now,
    entropy,
    progress: (task, cancel) => (done) => push({ type: 'progress', task, done, cancel }),
    beforeFirstMove: beginFixture,
    beforeUndo: keepBackingClosed,
    onResult: enterEventGame,
  }
}
