import { readFileSync } from 'node:fs'
import { writeWhole } from './write'

/** Every note in the data folder, so that no export is allowed to replace one. */
export const NOTE_FILES = {
  backups: 'backups.json',
  dialogs: 'dialogs.json',
  window: 'window.json',
}

/** Something about this computer, kept outside the club. One that cannot be read is as none. */
export function readNote(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'))
  } catch {
    return undefined
  }
}

export function writeNote(file: string, note: object): void {
  writeWhole(file, [`${JSON.stringify(note, null, 2)}\n`])
}
