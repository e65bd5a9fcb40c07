import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'

/** Builds one of this folder's programs, for a test to run in a process or a thread of its own. */
export async function bundled(name) {
  // Among the packages, so that it finds SQLite.
  const outDir = mkdtempSync(join(import.meta.dirname, `../../node_modules/.${name}-`))
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: join(import.meta.dirname, `${name}.ts`),
      outDir,
      rollupOptions: { output: { entryFileNames: 'program.mjs' } },
    },
  })
  return { program: join(outDir, 'program.mjs'), remove: () => rmSync(outDir, { recursive: true }) }
}
