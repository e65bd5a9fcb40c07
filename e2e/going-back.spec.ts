import { expect, test } from './support/app'
import { playOn, startMatch } from './support/season'
import { pick } from './support/events'

test('every way back returns to the same filter, the same rows and the same row', async ({
  app,
}) => {
  const { page } = app
  for (let count = 0; count < 60; count++) {
    const { id, position } = await startMatch(app, ['Ann', `Rival ${count}`])
    await app.call('giveUp', { game: id, position, seat: 1 })
  }
  await playOn(app, await startMatch(app, ['Ann', 'Bo', 'Cy', 'Di']))
  const mouse = await page.context().newCDPSession(page)
  const WAYS = {
    Esc: () => page.keyboard.press('Escape'),
    'Alt+Left': () => page.keyboard.press('Alt+ArrowLeft'),
    async mouse() {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await mouse.send('Input.dispatchMouseEvent', {
          type,
          button: 'back',
          x: 5,
          y: 200,
          clickCount: 1,
        })
    },
  }

  await app.button('History').click()
  await page.getByRole('radio', { name: 'D20 Tennis' }).check()
  await app.button('Show older games').click()
  await expect(page.locator('tbody tr')).toHaveCount(61)
  const row = page.locator('tbody tr').nth(55).getByRole('link').first()
  await row.scrollIntoViewIfNeeded()
  const top = async () => Math.round((await row.boundingBox()).y)
  const before = await top()
  for (const [way, goBack] of Object.entries(WAYS)) {
    await row.press('Enter')
    await app.button('Export').and(page.locator(':not(:has-text("all"))')).waitFor()
    await goBack()
    await expect(row, way).toBeFocused()
    await expect.poll(async () => Math.abs((await top()) - before), way).toBeLessThan(2)
    await expect(page.getByRole('radio', { name: 'D20 Tennis' })).toBeChecked()
  }

  await app.button('Leaderboards').click()
  await page.getByRole('radio', { name: 'Doubles' }).check()
  await page.getByRole('radio', { name: 'This month' }).check()
  await page.getByRole('link', { name: 'Cy' }).click()
  await pick(app, 'Manage', 'Rename')
  await page.getByRole('dialog').waitFor()
  await WAYS.mouse()
  await WAYS.Esc()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  const back = page.getByRole('button', { name: 'Back', exact: true })
  await back.dispatchEvent('contextmenu')
  await expect(page.getByText('Back.', { exact: true }).first()).toBeVisible()
  await back.click()
  await expect(page.getByRole('link', { name: 'Cy' })).toBeFocused()
  await expect(page.getByRole('radio', { name: 'Doubles' })).toBeChecked()
  await expect(page.getByRole('radio', { name: 'This month' })).toBeChecked()
})
