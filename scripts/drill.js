import { foreground, main } from './setup/index.js'

// The end-to-end suite's own test of kills, with as many as are asked for.
const [kills = '200'] = process.argv.slice(2)

await main(() =>
  foreground([process.execPath, 'scripts/test.js', 'e2e', 'e2e/kills.spec.ts'], {
    env: { ...process.env, KILLS: kills },
  }),
)
