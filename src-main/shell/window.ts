import { join } from 'node:path'
import { BrowserWindow, app } from 'electron'
import { PUSH_CHANNEL, type Push } from '#shared/bridge'
import { wakeWith } from './awake'
import { recoverFromCrashes } from './crashes'
import { log } from './log'
import { LEAST } from './place'
import { PAGE_URL } from './protocol'
import { lastPlace, rememberPlace } from './remember-place'

const ICON_AFTER_MS = 500

/** A file of the build. */
export const built = (path: string) => join(app.getAppPath(), 'out', path)

export const mainWindow = (): BrowserWindow | undefined => BrowserWindow.getAllWindows()[0]

export function push(message: Push): void {
  mainWindow()?.webContents.send(PUSH_CHANNEL, message)
}

/** Reading it would hold up the first frame. */
function setIconSoon(window: BrowserWindow): void {
  const set = () => window.setIcon(join(app.getAppPath(), 'resources/icon.png'))
  const soon = setTimeout(set, ICON_AFTER_MS)
  window.once('closed', () => clearTimeout(soon))
}

export function openWindow(): BrowserWindow {
  const { bounds, maximized, fullScreen } = lastPlace()
  const window = new BrowserWindow({
    ...bounds,
    minWidth: LEAST.width,
    minHeight: LEAST.height,
    useContentSize: true,
    backgroundColor: '#0f3326',
    title: 'Dice Club',
    webPreferences: {
      preload: built('preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.loadURL(PAGE_URL).catch(log.error)
  // The other systems take the icon from the installed program.
  if (process.platform === 'linux') setIconSoon(window)
  rememberPlace(window, maximized)
  recoverFromCrashes(window)
  wakeWith(window)
  // The menu and the system can change it too, and a control on the page says which it is.
  const tell = () => push({ type: 'changed' })
  window.on('enter-full-screen', tell).on('leave-full-screen', tell)
  // No sooner: maximized before Wayland has answered for it, a window can never be restored.
  window.webContents.once('did-navigate', () => {
    if (maximized) window.maximize()
    if (fullScreen) window.setFullScreen(true)
  })
  return window
}

/** On macOS the app runs on with its window closed, and then a new one is opened. */
export function bringToFront(): void {
  const window = mainWindow() ?? openWindow()
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}

/** Passes on a choice from the menu, which can come while the window is loading or, on macOS, closed. */
export function ask(message: Push): void {
  const { webContents } = mainWindow() ?? openWindow()
  if (webContents.isLoading()) webContents.once('did-stop-loading', () => push(message))
  else push(message)
}
