import { powerSaveBlocker, type BrowserWindow } from 'electron'

/** The window whose page has asked for the display to stay awake. */
let asker: BrowserWindow | undefined
let blocker: number | undefined

function update(): void {
  const wanted = asker?.isVisible() && !asker.isMinimized()
  if (wanted) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
  else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker)
    blocker = undefined
  }
}

/** Keeps the display awake whenever this window can be seen. With none, lets it sleep. */
export function keepAwakeFor(window: BrowserWindow | undefined): void {
  asker = window
  update()
}

/** A page that has gone cannot take back what it asked for, so that is done for it. */
export function wakeWith(window: BrowserWindow): void {
  const release = () => keepAwakeFor(undefined)
  window.on('show', update).on('hide', update).on('minimize', update).on('restore', update)
  window.on('closed', release)
  window.webContents.on('did-navigate', release).on('render-process-gone', release)
}
