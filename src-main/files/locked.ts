import { accessSync, constants, renameSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { retryifySync } from 'stubborn-utils'
import { Refused } from '#shared/result'

/** Long enough for a virus scanner or an indexer to let go of a file that it has just seen. */
const PATIENCE_MS = 1000

function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}

/** Does `change`, which replaces or removes `path`, waiting a moment if another program has it open. */
function whenLetGo(path: string, change: () => void): void {
  function isHeld(error: unknown): boolean {
    const { code } = error as NodeJS.ErrnoException
    // Windows gives the same code for a file that is open as for one that is read-only.
    return (
      code === 'EBUSY' || (code === 'EPERM' && process.platform === 'win32' && !isReadOnly(path))
    )
  }
  try {
    retryifySync(change, { isRetriable: isHeld })({ timeout: PATIENCE_MS })()
  } catch (error) {
    if (!isHeld(error)) throw error
    const message = `${basename(path)} is open in another program: close it there, then try again`
    throw new Refused('disk-fault', message)
  }
}

/** `suspect` is whichever of the two another program is likely to have open. */
export const renameFile = (from: string, to: string, suspect = to) =>
  whenLetGo(suspect, () => renameSync(from, to))

export const removeFile = (path: string) => whenLetGo(path, () => rmSync(path, { force: true }))
