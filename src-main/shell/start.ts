import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { Menu, app } from 'electron'
import type { ClubHouse } from '../club-house'
import { dispatcher } from '../ipc/dispatch'
import { listen } from '../ipc/listen'
import { dialogs } from './dialogs'
import { PAGE_URL, registerScheme, servePage } from './protocol'
import { lockDown } from './security'
import { bringToFront, openWindow, push } from './window'
import { DATABASE_NAME, openStore } from '../store/open'
import { threadRunner } from '../worker/runner'

const OUT = join(app.getAppPath(), 'out')

function openClub(file: string): ClubHouse {
  return {
    store: openStore(file),
    // The search thread keeps its solved tables for as long as a game might want them again.
    search: threadRunner(join(OUT, 'main/search-thread.cjs'), 120_000),
    bulk: threadRunner(join(OUT, 'main/store-thread.cjs'), 1000, file),
    atHand: new Map(),
    ownDaily: null,
    opened: null,
    dialogs,
    now: () => Date.now(),
    entropy: () => randomBytes(24).toString('hex'),
    progress: (task) => (done) => push({ type: 'progress', task, done }),
  }
}

async function start(): Promise<void> {
  registerScheme()
  Menu.setApplicationMenu(null)
  app.on('second-instance', bringToFront)
  app.on('window-all-closed', () => app.quit())
  await app.whenReady()

  lockDown()
  servePage(join(OUT, 'renderer'))
  const club = openClub(join(app.getPath('userData'), DATABASE_NAME))
  app.on('will-quit', () => club.store.close())
  listen(PAGE_URL, dispatcher(club, console.error))
  openWindow(OUT)
}

// The lock comes before the database, so that two copies never have it open.
if (app.requestSingleInstanceLock()) void start()
else app.quit()
