import { join } from 'node:path'
import {
  ELECTRON_VITE,
  ROOT,
  appEnv,
  ensureBuild,
  ensureDisplay,
  ensureRuntime,
  foreground,
  main,
  step,
} from './setup/index.js'

await main(async () => {
  const electron = ensureRuntime()
  ensureBuild()
  step(process.execPath, [
    ELECTRON_VITE,
    'build',
    '--config',
    'bench/electron.vite.config.ts',
    '--logLevel',
    'warn',
  ])
  await ensureDisplay()
  const runner = join(ROOT, '.cache/bench/main/runner.cjs')
  return foreground([process.execPath, runner, ...process.argv.slice(2)], {
    env: { ...appEnv(), ELECTRON_EXEC_PATH: electron.path, ELECTRON_VERSION: electron.version },
  })
})
