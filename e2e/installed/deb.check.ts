import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import {
  AS_ROOT,
  expect,
  expectCommandsToWork,
  packageEnding,
  run,
  test as base,
  textOf,
} from './installed-app'

const MENU_ENTRY = '/usr/share/applications/dice-club.desktop'

const apt = (...args) =>
  run(['apt-get', '-y', '-qq', '--no-install-recommends', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })

const test = base.extend({
  /** An ordinary user, made for the check, as the options that run a program as them. */
  player: async ({ folder }, use) => {
    const name = `dice-check-${process.pid}`
    const home = join(folder, 'home')
    chmodSync(folder, 0o755)
    run(['useradd', '--create-home', '--home-dir', home, name])
    const [uid, gid] = ['-u', '-g'].map((flag) => Number(run(['id', flag, name])))
    await use({
      uid,
      gid,
      cwd: home,
      env: { HOME: home, PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY },
    })
    run(['dpkg', '--purge', 'dice-club'])
    run(['userdel', '--force', name])
  },
})

function whySkipped() {
  if (!existsSync('/etc/debian_version')) return 'this is not Debian or a system made from it'
  if (!AS_ROOT) return 'installing a package takes root'
  const known = spawnSync('dpkg', ['--status', 'dice-club']).status === 0
  return known ? 'Dice Club is already installed here, and the check would remove it' : undefined
}

/** What the kernel says of the process that runs the page, beside the main one. */
async function confinement(app) {
  const processes = await app.attached.processes()
  const [main, page] = ['browser', 'renderer'].map(
    (type) => `/proc/${processes.find((each) => each.type === type).id}`,
  )
  const status = (field) => Number(textOf(page, 'status').match(`\n${field}:\\s+(\\d+)`)[1])
  const apart = (kind) => readlinkSync(`${main}/ns/${kind}`) !== readlinkSync(`${page}/ns/${kind}`)
  return {
    uid: status('Uid'),
    systemCallsFiltered: status('Seccomp') === 2,
    ownProcesses: apart('pid'),
    ownNetwork: apart('net'),
    seesFiles: existsSync(`${page}/root/etc`),
    ownUsers: apart('user'),
  }
}

const reason = whySkipped()
if (reason && !process.env.TEST_WORKER_INDEX) console.log(`SKIPPED the .deb check: ${reason}.`)
test.skip(Boolean(reason), reason)

test('the .deb plays in its sandbox, and the history outlasts it', async ({
  player,
  installed: app,
}) => {
  const deb = packageEnding('.deb')
  const sandboxed = {
    uid: player.uid,
    systemCallsFiltered: true,
    ownProcesses: true,
    ownNetwork: true,
    seesFiles: false,
  }
  apt('update')
  apt('install', deb)
  const fromMenu = textOf(MENU_ENTRY).match(/^Exec=(.*) %F$/m)[1]
  expectCommandsToWork(['dice-club'], { ...player, env: { PATH: player.env.PATH } })

  await app.open([fromMenu], player)
  expect(await confinement(app)).toMatchObject(sandboxed)
  await app.playTennis()
  await app.playHeroRun()
  const { games } = await app.call('history', {})
  expect(games.map(({ mode }) => mode)).toEqual(['race', 'singles'])
  for (const { seats } of games) expect(seats.map(({ level }) => level)).toEqual([null, 'champion'])
  await app.quit()

  apt('install', '--reinstall', deb)
  // Without user namespaces, as on Ubuntu 24.04, the sandbox must come from the setuid helper.
  await app.open(['dice-club', '--disable-namespace-sandbox'], player)
  expect(await confinement(app)).toEqual({ ...sandboxed, ownUsers: false })
  expect((await app.call('history', {})).games).toEqual(games)
  await app.button('History').click()
  await expect(app.page.getByRole('row', { name: /Ann/ })).toHaveCount(2)
  // Voiding runs in the store's thread, which loads SQLite for itself.
  await app.call('voidGame', { game: games[0].id, voided: true })
  await app.quit()

  const database = join(player.cwd, '.config/Dice Club/dice-club.sqlite')
  const saved = readFileSync(database)
  apt('purge', 'dice-club')
  expect(['/opt/dice-club', MENU_ENTRY].filter((path) => existsSync(path))).toEqual([])
  expect(readFileSync(database).equals(saved)).toBe(true)
})
