import { driveApp, ensureRuntime, main } from './setup/index.js'

await main(() => driveApp(ensureRuntime(), ['--import', 'tsx', 'e2e/screenshots.ts']))
