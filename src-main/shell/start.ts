import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { Menu, app, dialog, type BrowserWindow } from 'electron'
import { listen } from '../ipc/listen'
import type { RunningClub } from './club'
import { setChromiumSwitches } from './chromium-switches'
import { openHanded } from './handed-files'
import { log, logFile } from './log'
import { menuFor } from './menu'
import { PAGE_URL, registerScheme, servePage } from './protocol'
import { reveal } from './reveal'
import { lockDown } from './security'
import { ask, bringToFront, built, openWindow } from './window'

/** Long enough for the launch to be over. */
const GREETING_AFTER_MS = 3000

/** What a second copy tells the first. Chromium reorders the arguments that it passes on itself. */
interface Launch {
  readonly files: readonly string[]
  readonly args: string[]
}

let leaving = false
let club: Promise<RunningClub> | undefined

/**
 * The page's first call loads the rules and the store. Any sooner, they would hold up its files;
 * now the page has work of its own to do meanwhile.
 */
function loadClub(): Promise<RunningClub> {
  const loading = import('./club').then(({ runClub }) => runClub())
  loading.catch((error: Error) => dialog.showErrorBox('Dice Club could not start', error.message))
  return loading
}

function setMenu(): void {
  const template = menuFor(process.platform, {
    ask,
    openDataFolder: () => reveal(app.getPath('userData')),
    openLog: () => void log.info('The log was opened').then(() => reveal(logFile())),
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

/** The window has gone by now, so the last backup keeps nobody waiting. */
function closeOnQuit(): void {
  app.on('will-quit', (event) => {
    if (!club) return
    event.preventDefault()
    if (leaving) return
    leaving = true
    void club.then(({ close }) => close()).finally(() => app.exit())
  })
}

/** Windows ends a program without quitting it. Asked to wait, it goes on once the program has gone. */
function quitOnShutdown(window: BrowserWindow): void {
  window.on('query-session-end', (event) => {
    event.preventDefault()
    setImmediate(() => app.quit())
  })
}

async function start(files: readonly string[]): Promise<void> {
  // When it is what starts the app, this comes before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    void app.whenReady().then(() => leaving || openHanded([path]))
  })
  registerScheme()
  setChromiumSwitches()
  // Or Electron would spend time on its own.
  Menu.setApplicationMenu(null)
  process.on('uncaughtException', log.error).on('unhandledRejection', log.error)
  await app.whenReady()

  lockDown()
  servePage(built('renderer'))
  setMenu()
  app.on('browser-window-created', (_, window) => quitOnShutdown(window))
  const { webContents } = openWindow()
  enableCompileCache(join(app.getPath('userData'), 'Compile Cache'))
  // The schemas just fit in the time before the page asks for its files.
  webContents.once('did-navigate', () => void import('#shared/contract'))
  listen(PAGE_URL, async (name, input) => (await (club ??= loadClub())).dispatch(name, input))
  closeOnQuit()
  openHanded(files)

  let relaunching = false
  app.on('second-instance', (_event, _argv, _folder, sent) => {
    const { files, args } = sent as Launch
    if (leaving) {
      // It was turned away only because the last backup is still being made.
      if (!relaunching) app.relaunch({ args })
      relaunching = true
    } else {
      bringToFront()
      openHanded(files)
    }
  })
  app.on('activate', () => leaving || bringToFront())
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())

  const { platform, arch, versions } = process
  const greeting = `Dice Club ${app.getVersion()} on Electron ${versions.electron}, ${platform} ${arch}`
  setTimeout(log.info, GREETING_AFTER_MS, greeting)
}

async function standDown(): Promise<void> {
  const { askToMend } = await import('./lock')
  if (await askToMend()) app.relaunch()
  app.exit()
}

export function launch(files: readonly string[]): Promise<void> {
  const switches = process.argv.filter((word) => word.startsWith('-'))
  const args = [...(process.defaultApp ? [app.getAppPath()] : []), ...switches, ...files]
  // The lock comes before the database, so that two copies never have it open.
  return app.requestSingleInstanceLock({ files, args } satisfies Launch)
    ? start(files)
    : standDown()
}
