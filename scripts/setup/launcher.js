import { existsSync } from 'node:fs'
import { ensureElectron } from './electron.js'
import { ensureSystem } from './linux.js'
import { openApp } from './open-app.js'
import { main } from './run.js'

// What `npx dice-club` runs. It comes ready built, so only Electron may still be missing.
const [first] = process.argv.slice(2)
const isGameFile = first !== undefined && /\.json$/i.test(first) && existsSync(first)
const opensApp = first === undefined || isGameFile || (first.startsWith('--') && first !== '--help')

if (opensApp) {
  await main(() => {
    const electron = ensureElectron()
    ensureSystem(electron.path)
    return openApp(electron, process.cwd())
  })
} else {
  // The commands need no Electron, so they never wait for its download.
  await import(new URL('../../out/main/cli.cjs', import.meta.url).href)
}
