import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, openSync, readFileSync, readdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import {
  ROOT,
  SetupError,
  ensureBuild,
  ensurePackages,
  foreground,
  main,
  say,
  step,
} from '../setup/index.js'
import { whenChanged } from '../setup/stamp.js'
import { HOME, ensureWindowsNode, ensureWine, wineEnv } from './wine.js'

// The unit tests, on Windows's Node and better-sqlite3's Windows binary, under Wine.
const CHECKOUT = join(HOME, 'checkout')

/** A second copy of the project and its build, with Windows's packages in place of Linux's. */
function copyProject() {
  mkdirSync(CHECKOUT, { recursive: true })
  for (const name of readdirSync(CHECKOUT))
    if (name !== 'node_modules') rmSync(join(CHECKOUT, name), { recursive: true })
  const files = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: ROOT })
  for (const file of [...files.toString().split('\0').filter(Boolean), 'out']) {
    if (existsSync(join(ROOT, file)))
      cpSync(join(ROOT, file), join(CHECKOUT, file), { recursive: true })
  }

  const stamp = relative(ROOT, join(CHECKOUT, 'node_modules/.dice-club-stamp'))
  whenChanged(stamp, ['package-lock.json'], () => {
    say("Installing Windows's npm packages…")
    const quiet = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
    step('npm', ['ci', '--os=win32', '--cpu=x64', '--include=dev', ...quiet], { cwd: CHECKOUT })
  })
}

await main(async () => {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new SetupError('This needs Linux on x86-64. On Windows itself, run npm test.')
  ensurePackages()
  ensureBuild()
  ensureWine()
  const node = ensureWindowsNode()
  copyProject()

  // Under Wine, Node cannot write to a pipe.
  const log = join(HOME, 'tests.log')
  const output = openSync(log, 'w')
  say(`Running the tests, with their output in ${relative(ROOT, log)}…`)
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]
  const status = await foreground(['wine', node, ...vitest], {
    cwd: CHECKOUT,
    env: wineEnv(),
    stdio: ['ignore', output, output],
  })
  await new Promise((resolve) => process.stdout.write(readFileSync(log), resolve))
  return status
})
