import { existsSync } from 'node:fs'
import { ELECTRON_VITE, ensureBuild, ensurePackages, main } from './setup/index.js'

// npm runs this before it packs the project, and at the end of an install, which must not be
// started again from inside itself.
await main(() => {
  if (!existsSync(ELECTRON_VITE)) ensurePackages()
  ensureBuild()
})
