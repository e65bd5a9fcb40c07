import { rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  ELECTRON_VITE,
  ROOT,
  appEnv,
  ensureDisplay,
  ensureRuntime,
  foreground,
  main,
  sandboxArgs,
} from './setup/index.js'

await main(async () => {
  const electron = ensureRuntime()
  await ensureDisplay()
  // The watcher writes development builds to `out`, which `npm start` must not take for its own.
  rmSync(join(ROOT, 'out'), { recursive: true, force: true })
  const electronArgs = [...sandboxArgs(), ...process.argv.slice(2)]
  return foreground([process.execPath, ELECTRON_VITE, 'dev', '--watch', '--', ...electronArgs], {
    env: { ...appEnv(), ELECTRON_EXEC_PATH: electron.path },
  })
})
