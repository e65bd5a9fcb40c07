import { build, driveApp, ensureRuntime, main } from './setup/index.js'

await main(() => {
  const electron = ensureRuntime()
  build('--config', 'bench/electron.vite.config.ts')
  return driveApp(electron, ['.cache/bench/main/runner.cjs', ...process.argv.slice(2)])
})
