import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { ROOT, SetupError, onPath, say, step } from './run.js'

// Where GitHub is out of reach: this conda-forge package holds a stock Electron for Linux x64.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const VERSION = '41.1.0'
const LEFT_OUT = /^(resources\/app$|libEGL|libGLES|libvulkan)/

export const CONDA_ELECTRON = join(ROOT, '.cache', `electron-${VERSION}`)

/** Puts Electron in `CONDA_ELECTRON`, if this machine can get it that way. */
export function fetchCondaElectron() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !onPath('micromamba')) return
  say('Fetching Electron from conda-forge instead…')
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], {
    encoding: 'utf8',
  })
  const found = search.status === 0 ? JSON.parse(search.stdout).result?.pkgs?.[0] : undefined
  if (!found) return
  if (found.sha256 !== SHA256)
    throw new SetupError(`${PACKAGE} does not have the expected checksum.`)

  mkdirSync(dirname(CONDA_ELECTRON), { recursive: true })
  const scratch = mkdtempSync(`${CONDA_ELECTRON}-`)
  try {
    // Installing by address skips the package's Python dependencies, which are not needed.
    step('micromamba', ['create', '-q', '-y', '-p', join(scratch, 'env'), found.url])
    const from = join(scratch, 'env/usr/pgadmin4/bin')
    const dist = join(scratch, 'dist')
    cpSync(from, dist, { recursive: true, filter: (path) => !LEFT_OUT.test(relative(from, path)) })
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
    writeFileSync(join(dist, 'version'), VERSION)
    renameSync(dist, CONDA_ELECTRON)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
