import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  statSync,
  truncateSync,
} from 'node:fs'
import { join } from 'node:path'
import { markNewer, spoilPagesWith } from '../src-main/testing/damage'
import { playOn, tennisPlan } from '../src-main/testing/play'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { clubFile, onWindow, playersOf, startBare } from './support/desktop'
import { setUpMatch } from './support/tennis'

const linux = process.platform === 'linux'

test('a second copy brings the first to the front, and never opens the database', async ({
  app,
}) => {
  test.skip(process.platform === 'win32', 'Windows will not move an open file')
  // Any copy that looked for the database now would make a new one.
  renameSync(clubFile(app), `${clubFile(app)}.moved`)
  await onWindow(app, 'hide')
  expect(await startBare([`--user-data-dir=${app.profile}`]).status).toBe(0)
  await expect.poll(() => onWindow(app, 'isVisible')).toBe(true)
  expect(existsSync(clubFile(app))).toBe(false)
  renameSync(`${clubFile(app)}.moved`, clubFile(app))
})

test('a damaged club is set aside and restored, whether that is found at launch or later', async ({
  app,
}) => {
  await playOn(app, await app.call('startTennis', tennisPlan(['Ann', 'Bo'])))
  await app.quit()
  truncateSync(clubFile(app), 20_000)
  const cut = readFileSync(clubFile(app))

  async function restore() {
    await app.button('Restore it').click()
    await app.page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
    await expect(app.page.getByRole('alert')).toHaveText('The club is restored.')
    expect(await playersOf(app)).toEqual(['Ann', 'Bo'])
  }

  await app.launch()
  await app.resize(1024, 640)
  await expect(app.page.getByRole('heading')).toHaveText("The club's file is damaged")
  await expect(app.page.locator('main')).toContainText('It has 2 players and 1 game.')
  await expectAccessible(app, 'a damaged club')
  expect(readFileSync(await app.page.locator('.path').innerText()).equals(cut)).toBe(true)
  await restore()

  await app.quit()
  spoilPagesWith(clubFile(app), '"roll":')
  await app.launch()
  await expect(app.button(/^D20 Tennis/)).toBeVisible()
  await app.visit('/game/1')
  await restore()
  expect((await app.call('openGame', { game: 1 })).over).toBe(true)
  expect(readdirSync(app.profile).filter((name) => name.endsWith('damaged.sqlite'))).toHaveLength(2)
})

test('a missing club is named, and is opened once it is put back', async ({ app }) => {
  await app.call('addPlayers', { names: ['Ann'] })
  await app.quit()
  renameSync(clubFile(app), `${clubFile(app)}.moved`)
  await app.launch()
  await expect(app.page.getByRole('heading')).toHaveText("The club's file is missing")
  await expect(app.page.locator('main')).toContainText('It has 1 player and 0 games.')
  await expectAccessible(app, 'a missing club')
  renameSync(`${clubFile(app)}.moved`, clubFile(app))
  await app.button('Look again').click()
  await expect(app.button(/^D20 Tennis/)).toBeVisible()
  expect(await playersOf(app)).toEqual(['Ann'])
})

test('a club from a newer version is left untouched', async ({ app }) => {
  await app.quit()
  markNewer(clubFile(app))
  const before = readFileSync(clubFile(app))
  await app.launch()
  await expect(app.page.locator('main')).toContainText('update the app to open it')
  await expectAccessible(app, 'a newer club')
  await app.restart()
  expect(readFileSync(clubFile(app)).equals(before)).toBe(true)
})

test('a move that there is no room for is not shown, and is played once there is', async ({
  app,
}) => {
  test.skip(!linux, 'prlimit is for Linux')
  await setUpMatch(app, ['Ann', 'Bo'], 'Short set')
  await app.press('Space')
  const before = await app.game()
  const pid = await app.electron.evaluate(() => process.pid)
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])

  limitFiles(statSync(`${clubFile(app)}-wal`).size)
  await app.page.keyboard.press('Space')
  await expect(app.page.getByRole('alert').filter({ hasText: 'not saved' })).toContainText(
    `lets no file in ${app.profile} grow any larger`,
  )
  await expect(app.page.locator('.game-screen')).toHaveAttribute(
    'data-position',
    `${before.position}`,
  )
  expect(await app.game()).toEqual(before)

  limitFiles('unlimited')
  await app.press('Space')
  expect((await app.game()).moves).toBe(before.moves + 1)
  expect(readFileSync(join(app.profile, 'logs/dice-club.log'), 'utf8')).toContain('disk I/O error')
})

test('a read-only data folder is named, not mistaken for a second copy', async ({ folder }) => {
  test.skip(!linux, 'setpriv is for Linux')
  const profile = join(folder, 'profile')
  mkdirSync(profile)
  chmodSync(profile, 0o555)
  // Root is bound by a folder's mode only once it has given up the power to override it.
  const through = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
  const run = startBare([`--user-data-dir=${profile}`], { through })
  try {
    await expect.poll(() => run.complaint).toContain(`${profile} or a file in it is read-only`)
  } finally {
    run.child.kill('SIGKILL')
    await run.status
  }
})

test('a crashed page comes back at the same position', async ({ app }) => {
  await setUpMatch(app, ['Ann', 'Bo'], 'Short set')
  for (let move = 0; move < 5; move++) await app.press('Space')
  const { position } = await app.game()

  // Playwright gives up on a page that has crashed, so the main process looks at it instead.
  const shown = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const back = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await back
    return webContents.executeJavaScript(`new Promise(function look(resolve) {
      const position = document.querySelector('.game-screen')?.dataset.position
      position ? resolve(position) : setTimeout(look, 50, resolve)
    })`)
  })
  expect(shown).toBe(`${position}`)
})
