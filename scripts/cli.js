import { join } from 'node:path'
import { ROOT, ensureBuild, ensurePackages, foreground, main } from './setup/index.js'

await main(() => {
  ensurePackages()
  ensureBuild()
  // npm runs scripts in the project's folder, but a file is named from where the user stands.
  return foreground([process.execPath, join(ROOT, 'out/main/cli.cjs'), ...process.argv.slice(2)], {
    cwd: process.env.INIT_CWD,
  })
})
