import { writeSync } from 'node:fs'
import { runCommand } from '../cli/commands'

/** A stream would go back to the event loop, and Electron would then insist on a display. */
function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written)
    } catch (error) {
      // A full pipe is waited for. A reader that has had enough, such as `head`, is no failure.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
    }
  }
}

/** Runs a command with no window, no lock and no database. */
export function runAndExit(command: readonly string[]): never {
  try {
    const { status, output, complaint } = runCommand(command)
    writeAll(1, output)
    writeAll(2, complaint)
    process.exit(status)
  } catch (error) {
    // Left to Electron, it would be shown in a dialog.
    writeAll(2, `${(error as Error).stack}\n`)
    process.exit(1)
  }
}
