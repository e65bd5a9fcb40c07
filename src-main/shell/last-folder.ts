import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { readNote, writeNote } from '../files/note'

/** Where a file dialog starts: the folder wanted, or the one last used, or else `documents`. */
export function startingFolder(noteFile: string, documents: string, wanted?: string): string {
  const { folder } = Object(readNote(noteFile)) as { folder?: unknown }
  const isThere = (path: unknown): path is string =>
    typeof path === 'string' && isAbsolute(path) && existsSync(path)
  return [wanted, folder].find(isThere) ?? documents
}

export function rememberFolder(noteFile: string, folder: string): void {
  try {
    writeNote(noteFile, { folder })
  } catch {
    // A full data disk must not stop a file from being saved on another.
  }
}
