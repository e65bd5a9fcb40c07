import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, SetupError, ensureRuntime, foreground, main, nodeEnv } from './setup/index.js'

// Each file in `measures` prints one of the tables in the docs, using the app's own rules.
const [name = '', ...args] = process.argv.slice(2)
const folder = join(ROOT, 'scripts/measures')

await main(() => {
  const names = readdirSync(folder).flatMap((file) => file.match(/^([\w-]+)\.ts$/)?.[1] ?? [])
  if (!names.includes(name)) throw new SetupError(`Usage: npm run measure -- ${names.join(' | ')}`)
  const electron = ensureRuntime()
  return foreground([electron.path, '--import', 'tsx', join(folder, `${name}.ts`), ...args], {
    env: nodeEnv(),
  })
})
