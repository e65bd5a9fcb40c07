import { statSync } from 'node:fs'
import { resolve } from 'node:path'

const COMMANDS = ['replay', 'advise', 'help']

/**
 * A command and its files, or only files, or nothing. Other switches are Chromium's.
 * Run from source, Electron is given the app's folder first.
 */
function wordsIn(argv: readonly string[], fromSource: boolean): string[] {
  if (argv.includes('--help') || argv.includes('-h')) return ['--help']
  return argv.filter((word) => !word.startsWith('-')).slice(fromSource ? 2 : 1)
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** "Open with" names only files. Any other words are a command, and get its complaints. */
export function requestIn(argv: readonly string[], fromSource = false) {
  const words = wordsIn(argv, fromSource)
  return !COMMANDS.includes(words[0]!) && words.every(isFile)
    ? { command: [], files: words.map((word) => resolve(word)) }
    : { command: words, files: [] }
}
