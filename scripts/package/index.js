import { ensureElectron } from '../setup/electron.js'
import { ensureBuild, ensurePackages, main } from '../setup/index.js'
import { buildPackages } from './build.js'

await main(() => {
  ensurePackages()
  const electron = ensureElectron()
  ensureBuild()
  return buildPackages(electron)
})
