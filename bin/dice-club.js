#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { ensureElectron } from '../scripts/setup/electron.js'
import { ensureSystem } from '../scripts/setup/linux.js'
import { openApp } from '../scripts/setup/open-app.js'
import { main } from '../scripts/setup/run.js'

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
  await import(new URL('../out/main/cli.cjs', import.meta.url).href)
}
