import { join } from 'node:path'
import { ROOT, ensureRuntime, foreground, main, nodeEnv } from './setup/index.js'

await main(async () => {
  // SQLite loads only in Electron's Node, and the migrations only through Vite.
  if (!process.versions.electron)
    return foreground([ensureRuntime().path, 'scripts/fixtures.js'], { env: nodeEnv() })
  const { createServer } = await import('vite')
  const vite = await createServer({
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  })
  const { makeFixtures } = await vite.ssrLoadModule('/src-main/testing/release/make-fixtures.ts')
  return makeFixtures(join(ROOT, 'fixtures'))
})
