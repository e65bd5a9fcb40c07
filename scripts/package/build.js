import { rmSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { CONDA_ELECTRON } from '../setup/conda-electron.js'
import { ROOT, SetupError, say } from '../setup/run.js'
import { DIST, builderConfig } from './config.js'
import { linuxPackages } from './linux.js'

/**
 * Packs the built app for this system, into an emptied `dist`.
 * @param {import('../setup/electron.js').Electron} electron
 */
export async function buildPackages(electron) {
  if (!electron.version) throw new SetupError(`${electron.dist} has no file named "version".`)
  // It is not there until set-up has run.
  const { build } = await import('electron-builder')
  rmSync(DIST, { recursive: true, force: true })
  const installers = await build({
    projectDir: ROOT,
    config: builderConfig(electron),
    publish: 'never',
  })

  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  const files = process.platform === 'linux' ? linuxPackages(join(DIST, unpacked)) : installers
  for (const file of files) {
    say(`Made ${relative(ROOT, file)} (${(statSync(file).size / 1e6).toFixed(0)} MB).`)
  }
  if (electron.dist === CONDA_ELECTRON) {
    say('These hold the fallback Electron, so they are for testing only: do not release them.')
  }
}
