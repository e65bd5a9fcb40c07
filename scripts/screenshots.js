import {
  appEnv,
  ensureBuild,
  ensureDisplay,
  ensureRuntime,
  foreground,
  main,
} from './setup/index.js'

await main(async () => {
  const electron = ensureRuntime()
  ensureBuild()
  await ensureDisplay()
  return foreground([process.execPath, '--import', 'tsx', 'e2e/screenshots.ts'], {
    env: { ...appEnv(), ELECTRON_EXEC_PATH: electron.path },
  })
})
