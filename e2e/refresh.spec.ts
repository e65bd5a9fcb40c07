import { expect, test } from './support/app'
import { playOn, startMatch } from './support/season'

/** From noon, when every test begins, to five past midnight. */
const passMidnight = (app) => app.passTime((12 * 60 + 5) * 60_000)

test('the daily table and its dialog follow the day', async ({ app }) => {
  const { page } = app
  await playOn(app, await app.call('startDaily', { name: 'Ann' }))
  await app.visit('/leaderboards/daily')
  await expect(page.getByRole('table', { name: 'Today' })).toContainText('Ann')
  await app.button("Play today's run").click()
  await page.getByRole('combobox').fill('Ann')
  await expect(page.getByRole('dialog')).toContainText('only practice')
  await passMidnight(app)
  await expect(page.getByRole('dialog')).not.toContainText('only practice')
  await expect(page.locator('table[aria-label=Today]')).toHaveCount(0)
})

test("a daily run finished after midnight leads to its own day's table", async ({ app }) => {
  const begun = await app.call('startDaily', { name: 'Ann' })
  await passMidnight(app)
  await playOn(app, begun)
  await app.visit(`/game/${begun.id}`)
  await app.button(/^Scores/).click()
  await expect(app.page.getByRole('table').first()).toContainText('Ann')
  await expect(app.page.getByRole('heading', { name: 'Today' })).toHaveCount(0)
  await app.page.keyboard.press('ArrowRight')
  await expect(app.page.getByRole('heading', { name: 'Today' })).toBeVisible()
})

test("Home's Most wins follows a retirement from a match", async ({ app }) => {
  const { page } = app
  await playOn(app, await startMatch(app, ['Ann', 'Bo']), ({ moves }) => moves > 0)
  await page.reload()
  await app.button('Discard Ann v Bo').click()
  await app.button('Bo retires').click()
  await expect(page.locator('.leaders li').first()).toContainText('Ann')
})

test('Home reaches every unfinished game, a page at a time', async ({ app }) => {
  await app.visit('/settings')
  for (let game = 0; game < 205; game++) await startMatch(app, ['Ann', 'Bo'])
  await app.visit('/')
  await app.button('Show 200 more of 205 unfinished games').click()
  await app.button('Show all 205 unfinished games').click()
  await expect(app.button('Continue')).toHaveCount(205)
})
