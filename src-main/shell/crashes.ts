import { app, dialog, type BrowserWindow } from 'electron'
import { log, logFile } from './log'
import { PAGE_URL } from './protocol'

const LATELY_MS = 30_000

/** Brings a crashed page back. Its address names the game, and the store has the position. */
export function recoverFromCrashes({ webContents }: BrowserWindow): void {
  let crashes: number[] = []
  webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    void log.error(`The page's process has gone: ${reason} (${exitCode})`)
    const now = performance.now()
    crashes = [...crashes.filter((at) => now - at < LATELY_MS), now]
    // Chromium is still clearing up after the process, and cannot start another from here.
    setImmediate(() => {
      if (webContents.isDestroyed()) return
      if (crashes.length < 3) return webContents.reload()
      // It may be that one screen that cannot be shown.
      if (crashes.length < 5) return void webContents.loadURL(PAGE_URL).catch(log.error)
      dialog.showErrorBox(
        'Dice Club keeps crashing',
        `Every move is saved. The details are in ${logFile()}.`,
      )
      app.quit()
    })
  })
}
