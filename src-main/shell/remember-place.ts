import { join } from 'node:path'
import { app, screen, type BrowserWindow } from 'electron'
import { NOTE_FILES, readNote, writeNote } from '../files/note'
import { log } from './log'
import { isCramped, placeIn, placeOn, type Place } from './place'

const SETTLE_MS = 400

const noteFile = () => join(app.getPath('userData'), NOTE_FILES.window)

export function lastPlace() {
  const before = placeIn(readNote(noteFile()))
  const first = screen.getPrimaryDisplay().workArea
  const others = screen.getAllDisplays().map(({ workArea }) => workArea)
  return {
    bounds: placeOn([first, ...others], before),
    maximized: before?.maximized ?? isCramped(first),
    fullScreen: before?.fullScreen ?? false,
  }
}

/** @param maximized whether it is about to be */
export function rememberPlace(window: BrowserWindow, maximized: boolean): void {
  const measure = () => {
    const { x, y } = window.getBounds()
    const { width, height } = window.getContentBounds()
    return { x, y, width, height }
  }
  let normal = measure()
  let settling: NodeJS.Timeout | undefined

  function save(): void {
    clearTimeout(settling)
    if (window.isDestroyed() || window.isMinimized()) return
    if (window.isNormal()) normal = measure()
    const fullScreen = window.isFullScreen()
    // A full screen does not say what the window will go back to.
    if (!fullScreen) maximized = window.isMaximized()
    const now: Place = { ...normal, maximized, fullScreen }
    try {
      writeNote(noteFile(), now)
    } catch (error) {
      void log.error(error)
    }
  }

  function saveSoon(): void {
    clearTimeout(settling)
    settling = setTimeout(save, SETTLE_MS)
  }

  window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
}
