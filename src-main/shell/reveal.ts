import { shell } from 'electron'
import { push } from './window'

/** Hands a file or folder to the system. It is not waited for: on Linux that can last until it is closed. */
export function reveal(path: string): void {
  void shell.openPath(path).then((failure) => {
    if (failure) push({ type: 'warning', message: `The system could not open ${path}: ${failure}` })
  })
}
