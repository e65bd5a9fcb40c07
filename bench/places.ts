import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'

/** npm runs its scripts in the project's folder. */
export const ROOT = process.cwd()
export const ELECTRON = process.env.ELECTRON_EXEC_PATH!
export const BUILT = join(ROOT, '.cache/bench/main')

// The system's temporary folder is often in memory, where a commit would cost nothing.
const scratch = mkdtempSync(join(ROOT, '.cache/bench-scratch-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))
process.on('SIGINT', () => process.exit(130))

let made = 0

/** An empty folder that lasts as long as the benchmark. */
export function newFolder(): string {
  const folder = join(scratch, String(++made))
  mkdirSync(folder)
  return folder
}
