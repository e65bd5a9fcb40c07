import { expect } from './app'

export const die = (app, id) => app.page.locator(`[data-die="${id}"]`)
export const target = (app, name) => app.page.locator(`[data-target="${name}"]`)
/** What can be chosen after a fight or at a stop, in the order that a move counts it. */
export const offers = (app) => app.page.locator('.offer:not([aria-disabled]), .ways button')

/**
 * Starts a run or a race from the home screen. Each seat is a name and a hero's name, and `choices`
 * are any other radio buttons to check.
 */
export async function setUpRun(app, seats, seed = '', choices = []) {
  const { page } = app
  await app.button(/^Hero Run/).click()
  await page
    .getByRole('radio', { name: seats.length > 1 ? `Race of ${seats.length}` : 'Solo' })
    .check()
  for (const name of choices) await page.getByRole('radio', { name }).check()
  for (const [seat, [name, hero]] of seats.entries()) {
    await page.getByRole('combobox', { name: `Player ${seat + 1}`, exact: true }).fill(name)
    await page.keyboard.press('Escape')
    await page.getByRole('radio', { name: hero }).check()
  }
  if (seed) {
    await page.locator('summary', { hasText: 'More' }).click()
    await page.getByRole('textbox', { name: 'Seed' }).fill(seed)
  }
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible()
}

/** Fills the rectangles by keyboard, with the highest die on offer each time. */
export async function placeByKeys(app) {
  await app.game()
  await app.page.keyboard.press('ArrowRight')
  const keyed = app.page.locator('[data-die][aria-keyshortcuts]')
  while ((await keyed.count()) > 0)
    await app.press(await keyed.first().getAttribute('aria-keyshortcuts'))
}

/** Ends the round, agreeing if asked whether to end the run. */
export async function endRound(app) {
  const { end, power } = (await app.game()).board
  if (!end.fatal || !(end.canPlace || power?.uses.length)) return app.press('e')
  await app.page.keyboard.press('e')
  await app.page.getByRole('dialog', { name: 'This would end the run' }).waitFor()
  return app.press('y')
}

/** Plays every person's turn by keyboard until the run is over. Those in `idle` place nothing. */
export async function playRunOut(app, { idle = [] } = {}) {
  const end = app.page.locator('#end-title')
  for (;;) {
    const game = await app.game()
    if (game.over) return end.waitFor()
    const { name, level } = game.seats[game.toPlay]
    await app.page
      .locator(
        level
          ? `.game-screen:not([data-position="${game.position}"])`
          : `[aria-busy=false][data-position="${game.position}"]`,
      )
      .waitFor()
    if (level) continue
    if (game.board.phase === 'fork') await app.press('1')
    else if (game.board.phase === 'reward')
      await app.press(await offers(app).first().getAttribute('aria-keyshortcuts'))
    else {
      if (!idle.includes(name)) await placeByKeys(app)
      await endRound(app)
    }
  }
}
