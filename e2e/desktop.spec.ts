import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { ROOT, chooseFromMenu, isOnWayland, onWindow } from './support/desktop'

const LEAST = [890, 416]

const expectPage = (app, size) =>
  expect.poll(() => app.page.evaluate(() => [innerWidth, innerHeight])).toEqual(size)

const expectMaximized = (app, is) => expect.poll(() => onWindow(app, 'isMaximized')).toBe(is)

/** Waits for the change, which macOS animates. */
const setFullScreen = (app, on) =>
  app.electron.evaluate(
    ({ BrowserWindow }, on) =>
      new Promise((resolve) => {
        const [window] = BrowserWindow.getAllWindows()
        window.once(on ? 'enter-full-screen' : 'leave-full-screen', () => resolve(on))
        window.setFullScreen(on)
      }),
    on,
  )

test('the menus lead to rooms, files, zoom and About, and the log names the version', async ({
  app,
  folder,
}) => {
  const { page } = app
  await app.resize(920, 560)
  await chooseFromMenu(app, 'History')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('History')
  await chooseFromMenu(app, 'Learn D20 Tennis')
  expect((await app.game()).lesson).toBe(true)
  await app.pickFile(join(folder, 'games.json'))
  await chooseFromMenu(app, 'Export All Games…')
  await expect(page.getByRole('alert').filter({ hasText: 'games.json' })).toBeVisible()

  await chooseFromMenu(app, 'Play')
  await chooseFromMenu(app, 'Zoom In')
  await expect.poll(() => page.evaluate(() => innerWidth)).toBeLessThan(920)
  await chooseFromMenu(app, 'Actual Size')
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(920)

  await chooseFromMenu(app, 'About Dice Club')
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  for (const words of [`Version ${version}`, 'Jonathon Astles', 'General Public License'])
    await expect(page.getByRole('dialog')).toContainText(words)
  await expectAccessible(app, 'About')

  const log = join(app.profile, 'logs', 'dice-club.log')
  await expect
    .poll(() => existsSync(log) && readFileSync(log, 'utf8'))
    .toEqual(expect.stringContaining(`Dice Club ${version} on Electron`))
})

test('the window opens where it was, unless that screen has gone', async ({ app }) => {
  test.skip(await isOnWayland(app), 'Wayland lets no window read or set its position')
  await app.resize(920, 560)
  await onWindow(app, 'setPosition', 60, 50)
  await expect.poll(() => onWindow(app, 'getPosition')).toEqual([60, 50])
  await app.restart()
  await expect.poll(() => onWindow(app, 'getPosition')).toEqual([60, 50])

  await app.quit()
  const note = join(app.profile, 'window.json')
  const gone = { x: 30_000, y: -9000 }
  writeFileSync(note, JSON.stringify({ ...JSON.parse(readFileSync(note, 'utf8')), ...gone }))
  await app.launch()
  const screen = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds)
  const { x, y, width } = await onWindow(app, 'getBounds')
  expect([x >= screen.x, y >= screen.y, x + width <= screen.x + screen.width]).toEqual([
    true,
    true,
    true,
  ])
})

test('the window keeps its size, and at its least fits a small laptop', async ({ app }) => {
  await app.resize(920, 560)
  await app.restart()
  await expectPage(app, [920, 560])

  // The frame and the menu bar come on top of the page's least size, not out of it.
  await onWindow(app, 'setSize', ...(await onWindow(app, 'getMinimumSize')))
  await expectPage(app, LEAST)
  const { width, height } = await onWindow(app, 'getBounds')
  // Windows counts an unseen border to drag by, at each side and below.
  const border = (width - LEAST[0]) / 2
  expect(width).toBeLessThanOrEqual(910)
  expect(height - border).toBeLessThanOrEqual(480)
})

test('a window that was left maximized or full opens so, and can be restored', async ({ app }) => {
  test.skip(Boolean(process.env.DISPLAYS), 'Xvfb has no window manager to maximize it')
  await app.resize(920, 560)
  await app.restart()
  await onWindow(app, 'maximize')
  await expectMaximized(app, true)
  await app.restart()
  await expectMaximized(app, true)

  await setFullScreen(app, true)
  await app.restart()
  await expect.poll(() => onWindow(app, 'isFullScreen')).toBe(true)
  await setFullScreen(app, false)
  await expectMaximized(app, true)
  await onWindow(app, 'unmaximize')
  await expectPage(app, [920, 560])
})
