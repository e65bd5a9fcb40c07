import { expect, test } from './support/app'
import { points, setUpMatch } from './support/tennis'

const roll = (app, number) => app.move(() => app.page.keyboard.type(String(number)))
const latest = async (app) => (await app.game()).board.latest[0].stroke
const onPad = (app, number) =>
  app.page.locator('.pad').getByRole('button', { name: String(number), exact: true })

test('Undo brings back the stroke, its aim, Calm and Press', async ({ app }) => {
  const { keyboard } = app.page
  await setUpMatch(app, ['Ann', 'Bo', 'Cy', 'Di'], 'Real dice')
  // Cy aims back at Bo, whose 20 has earned him the power for both.
  for (const keys of [12, 20, 'a12']) await roll(app, keys)
  for (const key of 'racp') await keyboard.press(key)
  await roll(app, 19)
  const meant = { shot: 'dropshot', aim: 2, calm: true, press: true }
  expect(await latest(app)).toEqual({ ...meant, roll: 19 })
  await app.press('u')
  await roll(app, 9)
  expect(await latest(app)).toEqual({ ...meant, roll: 9 })
})

test('a slip of the fingers is never taken for a roll', async ({ app }) => {
  await setUpMatch(app, ['Ann', 'Bo'], 'Basic', 'Real dice')
  for (const [before, stray] of [' ', '0', '21', '1u'].entries()) {
    await roll(app, `${stray}15`)
    expect(await app.game()).toMatchObject({ moves: before + 1, board: { latest: [{ roll: 15 }] } })
  }
})

test('rolls typed or clicked while the last is playing out all count, once each', async ({
  app,
}) => {
  const { page } = app
  await app.set({ speed: 'normal' })
  await setUpMatch(app, ['Ann', 'Bo'], 'Basic', 'Real dice')
  const played = () =>
    expect.poll(async () => {
      const { moves, board } = await app.game()
      return [moves, board.latest[0]?.roll]
    })
  const [one, other] = [await onPad(app, 12).boundingBox(), await onPad(app, 13).boundingBox()]
  for (const [index, { x, y }] of [one, other].entries()) {
    await page.mouse.move(x + 5, y + 5)
    await page.mouse.down({ clickCount: index + 1 })
    await page.mouse.up({ clickCount: index + 1 })
  }
  await played().toEqual([2, 13])
  await page.keyboard.type('91517')
  await played().toEqual([5, 17])
  await onPad(app, 14).dblclick()
  await page.locator('.game-screen[aria-busy=false]').waitFor()
  await played().toEqual([6, 14])
})

test('the pad does not call a roll enough if it breaks the racket', async ({ app }) => {
  await setUpMatch(app, ['Ann', 'Bo'], 'One set', 'Real dice')
  for (const number of [3, 3]) await roll(app, number)
  await app.page.keyboard.press('q')
  await expect(app.page.locator('.pad')).toContainText('needs 5')
  await expect(app.page.locator('.pad .enough').first()).toHaveText('6')
  await expect(app.page.locator('[data-turn]')).toContainText('1 to 5 breaks the racket')
})

test('the last roll of a match can be undone from History', async ({ app }) => {
  await setUpMatch(app, ['Ann', 'Bo'], 'Tiebreak', 'Basic', 'Real dice')
  // Ann misses everything, and Bo's last serve is at match point.
  for (const number of [3, 19, 3, 19, 3, 3, 3, 19, 3, 19]) await roll(app, number)
  await app.page.keyboard.press('e')
  const card = await app.page.locator('.shot.chosen .name').innerText()
  const score = await points(app).allInnerTexts()
  await roll(app, 3)
  await app.button('Home').click()
  await app.visit('/history/1')
  await app.button('Undo the last roll').click()
  await expect(points(app)).toHaveText(score)
  await expect(app.page.locator('.shot.chosen .name')).toHaveText(card)

  const { moves } = await app.game()
  await app.page.reload()
  await app.page.locator('.pad').waitFor()
  expect(await app.game()).toMatchObject({ moves, over: false })
})

test('no flourish covers the pad', async ({ app }) => {
  await app.set({ speed: 'normal' })
  await setUpMatch(app, ['Ann', 'Bo'], 'One game', 'Basic', 'Real dice')
  for (const number of [3, 12, 3, 3]) await roll(app, number)
  await expect(app.page.locator('.scoreboard')).toContainText('Match point')
  expect(await app.page.locator('.moment').count()).toBe(0)
})
