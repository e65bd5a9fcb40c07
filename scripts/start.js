import {
  ROOT,
  appEnv,
  ensureBuild,
  ensureDisplay,
  ensureRuntime,
  foreground,
  main,
  sandboxArgs,
} from './setup/index.js'

await main(async () => {
  const electron = ensureRuntime()
  ensureBuild()
  await ensureDisplay()
  return foreground([electron.path, ROOT, ...sandboxArgs(), ...process.argv.slice(2)], {
    cwd: process.env.INIT_CWD,
    env: appEnv(),
  })
})
