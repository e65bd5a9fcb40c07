import { expect, test } from './support/app'
import { endRound, playRunOut, setUpRun } from './support/hero-run'
import { playMatchOut, setUpMatch } from './support/tennis'

test('doubles with a computer partner against two computers, with a hint and a review', async ({
  app,
}) => {
  const { page } = app
  await setUpMatch(app, ['Ann', 'Rookie (computer)', 'Champion (computer)', 'Club Pro (computer)'])
  await app.button('Hint').click()
  await expect(page.getByRole('dialog')).toContainText('earns nobody a trophy')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect((await app.game()).assisted).toBe(false)
  await app.button('Hint').click()
  await app.button('Ask anyway').click()
  await expect(page.locator('.commentary')).toHaveText(/^Coach: Serve \d+.* an estimated \d+%/)
  await app.button('Chance of winning').click()
  await expect(
    page.getByRole('img', { name: /^Chance of winning for Ann & Champion/ }),
  ).toBeVisible()

  await playMatchOut(app)
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible()
  await app.button('Review').click()
  await expect(page.getByRole('img', { name: 'The chance of Ann & Champion after' })).toBeVisible()
  const parts = (await page.locator('dd:not(.sum)').allInnerTexts()).map((text) =>
    Number(text.replace('−', '-')),
  )
  expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(100)
  await expect(page.getByText(/Champion 100%|Champion hit no ball/)).toBeVisible()
})

test('a rated match has no coach', async ({ app }) => {
  await setUpMatch(app, ['Ann', 'Bo'])
  await expect(app.button('Menu')).toBeVisible()
  await expect(app.button(/Hint|Chance of winning/)).toHaveCount(0)
})

test('a Hero Run hint warns first, is played as shown, and the review gives par', async ({
  app,
}) => {
  const { page } = app
  await setUpRun(app, [['Ann', 'Queen Bea']])
  await app.button('Hint').click()
  await expect(page.getByRole('dialog')).toContainText(/no trophy.*off the high scores/)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect((await app.game()).assisted).toBe(false)
  await app.button('Hint').click()
  await app.button('Show the hint').click()
  const promise = await page.getByRole('dialog', { name: 'The best play' }).innerText()
  const [, damage, score] = promise.match(/(\d+) damage and (\d+) points/).map(Number)
  await app.button('Place the dice for me').click()
  await expect.poll(async () => (await app.game()).board.end).toMatchObject({ damage, score })

  await endRound(app)
  await playRunOut(app, { idle: ['Ann'] })
  await expect(page.getByText('Not on the high scores')).toBeVisible()
  await app.button('Review').click()
  await expect(page.locator('[data-par]')).toContainText(/Par is [\d,]+/)
  await expect(page.locator('summary').first()).toContainText('could have been avoided')

  await app.button('Replay').click()
  await page.getByRole('slider').waitFor()
  await page.keyboard.press('End')
  await expect(page.locator('[data-score]')).toHaveText(String(score))
})

test('a computer runs its rounds in a race, and can be hurried to the end', async ({ app }) => {
  await setUpRun(app, [
    ['Ann', 'Bramble'],
    ['Champion (computer)', 'Tock'],
  ])
  await endRound(app)
  await app.press('1')
  await expect.poll(async () => (await app.game()).board.seats[1].score).toBeGreaterThan(0)

  // Once Ann is out, nobody need sit through the rest.
  await app.set({ speed: 'normal' })
  for (
    let view = await app.game();
    view.board.seats[0].status === 'playing';
    view = await app.game()
  ) {
    await app.attempt('giveUp', { game: view.id, position: view.position, seat: 0 })
  }
  await app.page.reload()
  await app.button('Menu').click()
  await app.button('Skip to the end').click()
  await expect(app.page.locator('#end-title')).toHaveText('Champion wins the race', {
    timeout: 120_000,
  })
})
