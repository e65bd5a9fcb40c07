import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { appEnv, sandboxArgs } from './electron.js'
import { ensureDisplay } from './linux.js'
import { ROOT, foreground, isRoot, say } from './run.js'

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu 24.04 withholds, or else a helper that
 * runs as root. Only root can set that up, so the player is told how.
 * @param {string} dist
 */
function adviseOnSandbox(dist) {
  if (process.platform !== 'linux' || isRoot()) return
  const helper = join(dist, 'chrome-sandbox')
  const setuid = (statSync(helper, { throwIfNoEntry: false })?.mode ?? 0) & 0o4000
  if (setuid || spawnSync('unshare', ['--map-root-user', 'true']).status === 0) return
  say(
    `This system keeps Electron's sandbox from starting. Run this once, then try again:\n\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  )
}

/**
 * Runs the built app until it is closed.
 * @param {import('./electron.js').Electron} electron
 * @param {string | undefined} cwd the folder that its arguments name files from
 * @returns its exit status
 */
export async function openApp(electron, cwd) {
  await ensureDisplay()
  const command = [electron.path, ROOT, ...sandboxArgs(), ...process.argv.slice(2)]
  const status = await foreground(command, { cwd, env: appEnv() })
  if (status !== 0) adviseOnSandbox(electron.dist)
  return status
}
