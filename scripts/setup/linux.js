import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { SetupError, isRoot, onPath, say, step } from './run.js'

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']

const hasDisplay = () => Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries with the suffix `t64`.
 * @param {string} name
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name
}

/**
 * Installs Debian packages as root; anyone else is told the command to run.
 * @param {string[]} packages
 */
export function installSystemPackages(packages) {
  if (!onPath('apt-get')) {
    throw new SetupError(
      `Install your system's equivalents of these, then try again: ${packages.join(' ')}`,
    )
  }
  if (!isRoot()) {
    const command = `sudo apt-get update && sudo apt-get install -y ${packages.map(currentName).join(' ')}`
    throw new SetupError(
      `Some system packages are missing. Run this, then try again:\n\n  ${command}\n`,
    )
  }
  say(`Installing ${packages.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  step('apt-get', ['update', '-qq'], { env })
  step(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...packages.map(currentName)],
    {
      env,
      stdio: ['ignore', 'ignore', 2],
    },
  )
}

/**
 * Makes sure that Linux has what Electron links against, and a way to show a window.
 * @param {string} electron the program
 */
export function ensureSystem(electron) {
  if (process.platform !== 'linux') return
  const linked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? ''
  const missing = [
    ...(linked.includes('not found') ? LIBRARIES : []),
    ...(hasDisplay() || onPath('Xvfb') ? [] : ['xvfb', 'xauth']),
  ]
  if (missing.length > 0) installSystemPackages(missing)
}

/**
 * Starts a virtual display, which lasts until this script exits, and returns its name.
 * Xvfb is run directly because `xvfb-run` does not pass signals on, and would leave the app behind.
 */
export async function startDisplay(size = '1920x1200') {
  const args = ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset']
  const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] })
  process.on('exit', () => xvfb.kill())
  const [number] = await Promise.race([once(xvfb.stdout, 'data'), once(xvfb, 'exit')])
  if (!Buffer.isBuffer(number)) throw new SetupError('Xvfb did not start.')
  return `:${number.toString().trim()}`
}

/**
 * Where Linux has no display, starts virtual ones for this script's children. `DISPLAY` names the
 * first and `DISPLAYS` all of them.
 */
export async function ensureDisplay(count = 1) {
  if (process.platform !== 'linux' || hasDisplay()) return
  const names = []
  while (names.length < count) names.push(await startDisplay())
  Object.assign(process.env, { DISPLAY: names[0], DISPLAYS: names.join(' ') })
  say(`There is no display, so windows open on virtual ones (${process.env.DISPLAYS}).`)
}
