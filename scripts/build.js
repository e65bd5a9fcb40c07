import { ensureBuild, ensurePackages, main } from './setup/index.js'

await main(() => {
  ensurePackages()
  ensureBuild()
})
