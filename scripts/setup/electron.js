import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { CONDA_ELECTRON, fetchCondaElectron } from './conda-electron.js'
import { SetupError, isRoot, say } from './run.js'

const BINARY =
  process.platform === 'win32'
    ? 'electron.exe'
    : process.platform === 'darwin'
      ? 'Electron.app/Contents/MacOS/Electron'
      : 'electron'

/**
 * @typedef {object} Electron
 * @property {string} path the program
 * @property {string} dist the folder that holds it
 * @property {string} version
 * @property {string} source where it came from, in words
 */

/**
 * @param {string} dist
 * @param {string} source
 * @returns {Electron | undefined}
 */
function electronIn(dist, source) {
  const path = join(dist, BINARY)
  if (!existsSync(path)) return undefined
  const file = join(dist, 'version')
  const version = existsSync(file) ? readFileSync(file, 'utf8').trim().replace(/^v/, '') : ''
  return { path, dist, version, source }
}

/** @returns {Electron} */
function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const chosen = electronIn(override, 'ELECTRON_OVERRIDE_DIST_PATH')
    if (chosen) return chosen
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no ${BINARY}.`)
  }

  const npmPackage = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const official = () => electronIn(join(npmPackage, 'dist'), 'the official download')
  const fallback = () => electronIn(CONDA_ELECTRON, 'conda-forge, for testing only')
  const present = official()
  if (present) return present

  say('Downloading Electron…')
  const download = spawnSync(process.execPath, [join(npmPackage, 'install.js')], {
    encoding: 'utf8',
  })
  if (!official()) {
    say(`The official download failed (${download.stderr.trim().split('\n')[0]}).`)
    if (!fallback()) fetchCondaElectron()
  }
  const fetched = official() ?? fallback()
  if (fetched) return fetched
  throw new SetupError(
    'Electron could not be downloaded. Connect to the internet and try again, or unpack a release of Electron 41 to 45 and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  )
}

export function ensureElectron() {
  const electron = findElectron()
  say(`Using Electron ${electron.version} from ${electron.source}.`)
  return electron
}

/** Chromium refuses to start its sandbox as root. */
export const sandboxArgs = () => (isRoot() ? ['--no-sandbox'] : [])

/** The environment for Electron as an app: some editors' terminals leave it set to act as Node. */
export function appEnv() {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  return env
}

/** The environment for Electron as Node, which is the Node that better-sqlite3 runs on here. */
export const nodeEnv = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: '1' })
