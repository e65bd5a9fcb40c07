import { ensureBuild } from './build.js'
import { appEnv, ensureElectron } from './electron.js'
import { ensureDisplay, ensureSystem } from './linux.js'
import { ensurePackages } from './packages.js'
import { foreground } from './run.js'

export { ELECTRON_VITE, build, ensureBuild } from './build.js'
export { appEnv, nodeEnv, sandboxArgs } from './electron.js'
export { ensureDisplay } from './linux.js'
export { openApp } from './open-app.js'
export { ensurePackages } from './packages.js'
export { ROOT, SetupError, foreground, main, say, step } from './run.js'

/** Everything that running Electron takes. Each part is skipped when it is already done. */
export function ensureRuntime() {
  ensurePackages()
  const electron = ensureElectron()
  ensureSystem(electron.path)
  return electron
}

/**
 * Runs a Node script that opens the app for itself, given a build, a display and an Electron.
 * @param {ReturnType<typeof ensureRuntime>} electron
 * @param {string[]} args
 */
export async function driveApp(electron, args, displays = 1) {
  ensureBuild()
  await ensureDisplay(displays)
  return foreground([process.execPath, ...args], {
    env: { ...appEnv(), ELECTRON_EXEC_PATH: electron.path, ELECTRON_VERSION: electron.version },
  })
}
