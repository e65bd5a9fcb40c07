import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { ROOT, chooseFromMenu, onWindow } from './support/desktop'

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
  const size = () => app.page.evaluate(() => [innerWidth, innerHeight])
  await app.resize(920, 560)
  await onWindow(app, 'setPosition', 60, 50)
  await expect.poll(() => onWindow(app, 'getPosition')).toEqual([60, 50])
  await app.restart()
  expect(await onWindow(app, 'getPosition')).toEqual([60, 50])
  await expect.poll(size).toEqual([920, 560])

  await app.quit()
  const note = join(app.profile, 'window.json')
  const gone = { x: 30_000, y: -9000, width: 300, height: 200 }
  writeFileSync(note, JSON.stringify({ ...JSON.parse(readFileSync(note, 'utf8')), ...gone }))
  await app.launch()
  const screen = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds)
  const { x, y, width } = await onWindow(app, 'getBounds')
  expect([x >= screen.x, y >= screen.y, x + width <= screen.x + screen.width]).toEqual([
    true,
    true,
    true,
  ])
  await expect.poll(size).toEqual([890, 416])

  // The menu bar comes on top of the page's least size, not out of it.
  await onWindow(app, 'setSize', 940, 600)
  await expect.poll(size).not.toEqual([890, 416])
  await onWindow(app, 'setSize', ...(await onWindow(app, 'getMinimumSize')))
  await expect.poll(size).toEqual([890, 416])
  // This display draws no frame. The allowance is for borders and a title bar.
  const least = await onWindow(app, 'getBounds')
  expect(least.width + 16).toBeLessThanOrEqual(910)
  expect(least.height + 35).toBeLessThanOrEqual(480)
})
