import { SetupError, say, step } from './run.js'
import { whenChanged } from './stamp.js'

export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Dice Club needs Node 20.19 or later; this is ${process.versions.node}.`)
  }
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
