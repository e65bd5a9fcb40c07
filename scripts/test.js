import { availableParallelism } from 'node:os'
import { driveApp, ensureRuntime, foreground, main, nodeEnv } from './setup/index.js'

// `test.js` runs everything; `test.js unit` and `test.js e2e` pass what follows to their runner.
const [first, ...rest] = process.argv.slice(2)
const only = first === 'unit' || first === 'e2e' ? first : undefined
const args = only ? rest : []

await main(async () => {
  const electron = ensureRuntime()
  if (only !== 'e2e') {
    const vitest = [electron.path, 'node_modules/vitest/vitest.mjs', 'run', ...args]
    const status = await foreground(vitest, { env: nodeEnv() })
    if (status !== 0 || only) return status
  }
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args]
  return driveApp(electron, playwright, Math.min(availableParallelism(), 4))
})
