import { ensureBuild, ensureRuntime, main, openApp } from './setup/index.js'

await main(() => {
  const electron = ensureRuntime()
  ensureBuild()
  return openApp(electron, process.env.INIT_CWD)
})
