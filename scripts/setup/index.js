import { ensureElectron } from './electron.js'
import { ensureSystem } from './linux.js'
import { ensurePackages } from './packages.js'

export { ELECTRON_VITE, ensureBuild } from './build.js'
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
