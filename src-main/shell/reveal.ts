import { spawn } from 'node:child_process'
import { shell } from 'electron'
import { push } from './window'

/** As `shell.openPath`, which on Linux says nothing when `xdg-open` is missing or fails. */
function xdgOpen(path: string): Promise<string> {
  return new Promise((resolve) =>
    spawn('xdg-open', [path], { detached: true, stdio: 'ignore' })
      .on('error', () => resolve('install xdg-utils, then try again'))
      .on('exit', (status) => resolve(status ? 'no program took it' : ''))
      .unref(),
  )
}

/** Hands a file or folder to the system. It is not waited for: on Linux that can last until it is closed. */
export function reveal(path: string): void {
  void (process.platform === 'linux' ? xdgOpen(path) : shell.openPath(path)).then((failure) => {
    if (failure) push({ type: 'warning', message: `${path} could not be opened: ${failure}` })
  })
}
