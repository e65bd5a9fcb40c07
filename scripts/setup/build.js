import { join } from 'node:path'
import { ROOT, say, step } from './run.js'
import { whenChanged } from './stamp.js'

export const ELECTRON_VITE = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js')

const INPUTS = [
  'src-main',
  'src-preload',
  'src-renderer',
  'src-shared',
  'resources',
  'electron.vite.config.ts',
  'scripts/package/notices.js',
  'package.json',
  'package-lock.json',
]

/** @param {string[]} args */
export const build = (...args) =>
  step(process.execPath, [ELECTRON_VITE, 'build', '--logLevel', 'warn', ...args])

export function ensureBuild() {
  whenChanged('out/main/.stamp', INPUTS, () => {
    say('Building…')
    build()
  })
}
