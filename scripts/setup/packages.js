import { say, step } from './run.js'
import { whenChanged } from './stamp.js'

export function ensurePackages() {
  whenChanged('node_modules/.dice-club-stamp', ['package-lock.json'], () => {
    say('Installing npm packages…')
    // No package needs its install script, and better-sqlite3's would ask for a compiler.
    const args = [
      'ci',
      '--ignore-scripts',
      '--include=dev',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ]
    step('npm', args, { shell: process.platform === 'win32' })
  })
}
