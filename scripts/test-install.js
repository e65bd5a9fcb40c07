import { buildPackages } from './package/build.js'
import { driveApp, ensureBuild, ensureRuntime, main } from './setup/index.js'

// Packages the app, then installs and runs it in each of the ways that a player can.
await main(async () => {
  // The .deb is run by a user of its own, whom a real display would turn away.
  delete process.env.DISPLAY
  delete process.env.WAYLAND_DISPLAY
  const electron = ensureRuntime()
  ensureBuild()
  await buildPackages(electron)
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'e2e/installed']
  return driveApp(electron, [...playwright, ...process.argv.slice(2)])
})
