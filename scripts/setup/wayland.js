import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { installSystemPackages, startDisplay } from './linux.js'
import { SetupError, onPath, say } from './run.js'

/** The screen of GitHub's Windows and macOS runners, so that one run also tries a small screen. */
const SCREEN = { width: 1024, height: 768 }

const SETTINGS = `[core]
idle-time=0

[shell]
startup-animation=none
close-animation=none
`

/**
 * Starts a Weston, which lasts until this script exits. It draws on a virtual X display, because its
 * headless back end has no keyboard, and without one no window gets the focus or the clipboard.
 * @param {string} folder holds its socket, its settings and its log
 * @param {string} name of the socket
 */
async function startWeston(folder, name) {
  const DISPLAY = await startDisplay(`${SCREEN.width}x${SCREEN.height}`)
  const log = join(folder, `${name}.log`)
  const args = [
    '--backend=x11-backend.so',
    '--use-pixman',
    `--width=${SCREEN.width}`,
    `--height=${SCREEN.height}`,
    `--config=${join(folder, 'weston.ini')}`,
    `--socket=${name}`,
    `--log=${log}`,
  ]
  const weston = spawn('weston', args, { env: { ...process.env, DISPLAY }, stdio: 'ignore' })
  process.on('exit', () => weston.kill())
  while (!existsSync(join(folder, name))) {
    if (weston.exitCode !== null || weston.signalCode) {
      const said = existsSync(log) ? readFileSync(log, 'utf8') : ''
      throw new SetupError(`Weston did not start.\n${said}`)
    }
    await pause(50)
  }
}

/**
 * Puts this script's children in Wayland sessions of their own, with no X display to fall back on.
 * `WAYLAND_DISPLAY` names the first and `WAYLAND_DISPLAYS` all of them.
 * @param {number} count
 */
export async function startWayland(count) {
  if (process.platform !== 'linux') throw new SetupError('Wayland needs Linux.')
  const missing = [...(onPath('weston') ? [] : ['weston']), ...(onPath('Xvfb') ? [] : ['xvfb'])]
  if (missing.length > 0) installSystemPackages(missing)

  const folder = mkdtempSync(join(tmpdir(), 'dice-club-wayland-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  writeFileSync(join(folder, 'weston.ini'), SETTINGS)
  for (const name of ['DISPLAY', 'WAYLAND_DISPLAY']) delete process.env[name]
  Object.assign(process.env, { XDG_RUNTIME_DIR: folder, XDG_SESSION_TYPE: 'wayland' })

  const names = Array.from({ length: count }, (_, index) => `wayland-${index}`)
  await Promise.all(names.map((name) => startWeston(folder, name)))
  Object.assign(process.env, { WAYLAND_DISPLAY: names[0], WAYLAND_DISPLAYS: names.join(' ') })
  say(`Windows open under Weston, on screens of ${SCREEN.width}×${SCREEN.height}.`)
}
