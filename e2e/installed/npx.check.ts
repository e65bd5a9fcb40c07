import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT, expect, expectCommandsToWork, run, test } from './installed-app'

// npm's variables would point at this project. With no Python, any attempt to compile fails.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name),
    ),
  ),
  NODE_GYP_FORCE_PYTHON: 'false',
}

function tarball(folder) {
  const [{ filename }] = JSON.parse(
    run(['npm', 'pack', '--json', '--pack-destination', folder], { cwd: ROOT, env }),
  )
  return join(folder, filename)
}

/** A repository of the project as it is on disk, so that changes not yet committed are checked. */
function gitUrl(folder) {
  const cwd = join(folder, 'repository')
  const files = run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  })
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(cwd, file))
  }
  const git = ['git', '-c', 'user.name=check', '-c', 'user.email=', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Check']])
    run([...git, ...args], { cwd })
  return `git+${pathToFileURL(cwd)}`
}

test.skip(process.platform === 'win32', 'the check starts npx without a shell')

for (const [name, source] of Object.entries({
  "npm pack's tarball": tarball,
  'a git URL': gitUrl,
})) {
  test(`npx dice-club works from ${name}, with no compiler`, async ({ folder, installed: app }) => {
    const cwd = join(folder, 'empty')
    mkdirSync(cwd)
    run(['npm', 'install', '--prefix', cwd, '--no-audit', '--no-fund', source(folder)], {
      cwd,
      env,
    })
    // Had the install failed, npx must not go looking for somebody else's package of this name.
    const npx = ['npx', '--no', '--', 'dice-club']

    expectCommandsToWork(npx, { cwd, env })
    await app.open([...npx, `--user-data-dir=${app.profile}`], { cwd, env })
    expect(app.started.said()).toMatch(/Using Electron \d+/)
    await app.playTennis()
    expect((await app.call('history', {})).games).toHaveLength(1)
    await app.quit()
  })
}
