import { expect } from './app'

/** Starts a match from the home screen, with player 1 serving. `choices` name radio buttons and switches. */
export async function setUpMatch(app, names, ...choices) {
  const { page } = app
  await app.button(/^D20 Tennis/).click()
  await page.getByRole('radio', { name: names.length === 4 ? 'Doubles' : 'Singles' }).check()
  for (const [seat, name] of names.entries()) {
    await page.getByRole('combobox', { name: `Player ${seat + 1}`, exact: true }).fill(name)
    // In an empty field, Esc would go back a page.
    if (name) await page.keyboard.press('Escape')
  }
  await page.getByText('More', { exact: true }).click()
  for (const name of choices) {
    const start = new RegExp(`^${name}`)
    await page
      .getByRole('radio', { name: start })
      .or(page.getByRole('switch', { name: start }))
      .check()
  }
  await page.getByRole('switch', { name: 'Toss for serve' }).uncheck()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(page.locator('[data-turn]')).toBeVisible()
}

/** Presses Space on every person's turn until the match is over. */
export async function playMatchOut(app) {
  const end = app.page.locator('#end-title')
  const ready = app.page.locator('[aria-busy=false] .shot.chosen:not([aria-disabled])')
  for (;;) {
    await ready.or(end).waitFor()
    if (await end.isVisible()) return
    await app.press('Space')
  }
}

export const points = (app) => app.page.locator('[data-points]')
