import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { app } from 'electron'
import { keepBackingUp } from '../club/backups/automatic'
import { keepCrediting } from '../club/records/crediting'
import { watchChanges } from '../ipc/changes'
import { openServices } from '../ipc/services'
import { dispatcher, type Dispatch } from '../ipc/dispatch'
import { DATABASE_NAME } from '../store/database/open'
import { threadRunner } from '../threads/runner'
import { keepAwakeFor } from './awake'
import { dialogs } from './dialogs'
import { log } from './log'
import { printer } from './printer'
import { built, mainWindow, push } from './window'

/** A timer set for midnight would miss it on a laptop that slept, or whose clock was changed. */
const DAY_CHECK_MS = 2000

export interface RunningClub {
  readonly dispatch: Dispatch
  /** Closes the club, and backs it up if it has changed. */
  close(): Promise<void>
}

export function runClub(): RunningClub {
  const file = join(app.getPath('userData'), DATABASE_NAME)
  const club = openServices({
    file,
    search: threadRunner(built('main/search-thread.cjs'), {
      // It keeps its solved tables while a game might want them again, or a rematch or a review.
      idleMs: 120_000,
      graceMs: 5000,
      // Its garbage is short-lived, and the usual room for that would double its size.
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    }),
    bulk: threadRunner(built('main/store-thread.cjs'), { idleMs: 1000, workerData: file }),
    copies: threadRunner(built('main/store-thread.cjs'), { idleMs: 1000, workerData: file }),
    dialogs,
    printer,
    fullScreen: {
      isOn: () => mainWindow()?.isFullScreen() ?? false,
      set: (on) => mainWindow()?.setFullScreen(on),
    },
    keepAwake: (awake) => keepAwakeFor(awake ? mainWindow() : undefined),
    now: () => Date.now(),
    entropy: () => randomBytes(24).toString('hex'),
    push,
  })
  void club.clubFile.ready.then(() => club.clubFile.trouble && log.error(club.clubFile.trouble))
  const dispatch = dispatcher(club, log.error)
  const tellChanges = watchChanges(club, () => push({ type: 'changed' }))
  setInterval(tellChanges, DAY_CHECK_MS).unref()
  void keepCrediting(club, log.error)
  return {
    // The answer goes first, and the news of any change follows it.
    dispatch: (name, input) => dispatch(name, input).finally(() => setImmediate(tellChanges)),
    close: keepBackingUp(club, log.error),
  }
}
