import { availableParallelism } from 'node:os'
import { driveApp, ensureRuntime, foreground, main, nodeEnv } from './setup/index.js'
import { startWayland } from './setup/wayland.js'

// `test.js` runs everything; `unit`, `e2e` and `wayland` pass what follows to their runner.
const [first, ...rest] = process.argv.slice(2)
const only = ['unit', 'e2e', 'wayland'].find((name) => name === first)
const args = only ? rest : []

await main(async () => {
  const electron = ensureRuntime()
  if (!only || only === 'unit') {
    const vitest = [electron.path, 'node_modules/vitest/vitest.mjs', 'run', ...args]
    const status = await foreground(vitest, { env: nodeEnv() })
    if (status !== 0 || only) return status
  }
  const workers = Math.min(availableParallelism(), 4)
  if (only === 'wayland') await startWayland(workers)
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args]
  return driveApp(electron, playwright, workers)
})
