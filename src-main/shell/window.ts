import { join } from 'node:path'
import { BrowserWindow } from 'electron'
import { CALLS_FLAG, PUSH_CHANNEL, type Push } from '#shared/bridge'
import { contract } from '#shared/contract'
import { PAGE_URL } from './protocol'

export const mainWindow = (): BrowserWindow | undefined => BrowserWindow.getAllWindows()[0]

export function push(message: Push): void {
  mainWindow()?.webContents.send(PUSH_CHANNEL, message)
}

/** `out` is the folder of the build. */
export function openWindow(out: string): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 1024,
    minHeight: 640,
    useContentSize: true,
    backgroundColor: '#0f3326',
    title: 'Dice Club',
    webPreferences: {
      preload: join(out, 'preload/index.cjs'),
      additionalArguments: [CALLS_FLAG + Object.keys(contract).join(',')],
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  void window.loadURL(PAGE_URL)
  return window
}

export function bringToFront(): void {
  const window = mainWindow()
  if (window?.isMinimized()) window.restore()
  window?.focus()
}
