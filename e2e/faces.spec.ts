import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { playOn, player } from './support/season'

const match = (seats) => ({
  format: 'game',
  rules: 'advanced',
  dice: 'real',
  rated: false,
  toss: false,
  seats,
})

/** "dog red", or whichever attributes are asked for, of each face inside some elements. */
const facesIn = (parent, parts = ['face', 'shirt']) =>
  parent
    .locator('[data-face]')
    .evaluateAll(
      (faces, parts) => faces.map(({ dataset }) => parts.map((part) => dataset[part]).join(' ')),
      parts,
    )

test('the faces at set-up, one of them chosen in two clicks, are the faces on court', async ({
  app,
}) => {
  const { page } = app
  await app.visit('/new/tennis')
  await page.getByRole('radio', { name: 'Doubles' }).check()
  for (const [seat, name] of ['Ann', 'Bo'].entries()) {
    await page.getByRole('combobox', { name: `Player ${seat + 1}`, exact: true }).fill(name)
    await page.keyboard.press('Escape')
  }
  await app.button("Change Bo's face").click()
  await app.button('axolotl').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  const table = ['axolotl blue', 'dog red', 'hippo purple', 'tiger yellow']
  await expect.poll(async () => (await facesIn(page.locator('form'))).sort()).toEqual(table)

  await page.getByRole('button', { name: 'Play', exact: true }).click()
  const court = page.locator('[data-seat]')
  await expect(court).toHaveCount(4)
  expect((await facesIn(court)).sort()).toEqual(table)
  const head = court.locator('[data-face]').first()
  expect(await head.evaluate((drawing) => drawing.getBBox().width)).toBeGreaterThan(60)
})

test("a look changed by keyboard on a player's page lasts, and shows in their past games", async ({
  app,
}) => {
  const { page } = app
  const { id: game, position } = await app.call('startTennis', match(['Ann', 'Bo'].map(player)))
  await app.call('giveUp', { game, position, seat: 1 })
  await app.visit('/players/1')
  await app.button("Change Ann's face").waitFor()
  await page.keyboard.press('f')
  await expect(app.button('dog')).toBeFocused()
  await expect(app.button('rabbit, used by Bo')).toBeVisible()
  await expectAccessible(app, 'the choice of face')
  for (const key of ['Shift+Tab', 'ArrowRight']) await page.keyboard.press(key)
  await expect(app.button('orange')).toBeFocused()
  for (const key of ['Enter', 'Tab', 'End']) await page.keyboard.press(key)
  await expect(app.button('sloth')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Ann', exact: true })).toBeFocused()
  await expect.poll(() => facesIn(app.button("Change Ann's face"))).toEqual(['sloth orange'])

  await app.restart()
  for (const path of ['/leaderboards', '/history', '/players', '/']) {
    await app.visit(path)
    await app.page.reload()
    await expect
      .poll(() => facesIn(app.page.locator('.player-face:not(.way *)')), path)
      .toEqual(['sloth orange', 'rabbit blue'])
  }
})

test('faces react to a miss and to a broken racket', async ({ app }) => {
  const { page } = app
  const { id } = await app.call('startTennis', match(['Ann', 'Bo'].map(player)))
  await app.visit(`/game/${id}`)
  const moods = () => facesIn(page.locator('[data-seat]'), ['mood'])
  const roll = (number) =>
    app.move(() => page.getByRole('button', { name: `${number}`, exact: true }).press('Enter'))
  await expect.poll(moods).toEqual(['calm', 'calm'])
  await roll(1)
  expect(await moods()).toEqual(['glum', 'cheering'])
  await roll(10)
  expect(await moods()).toEqual(['calm', 'calm'])
  await roll(1)
  expect(await moods()).toEqual(['hurt', 'cheering'])
})

test('the winner cheers, and there is confetti only if that is a person', async ({ app }) => {
  const { page } = app
  await app.set({ speed: 'normal' })
  const seats = [player('Ann'), { kind: 'computer', level: 'rookie' }]
  for (const [dice, winner, confetti] of [
    ['one', 'dog', 1],
    ['two', 'rookie', 0],
  ]) {
    await app.fixDice(dice)
    const begun = await app.call('startTennis', { ...match(seats), dice: 'app' })
    await app.visit(`/game/${(await playOn(app, begun)).id}`)
    await expect
      .poll(() => facesIn(page.locator('.end header'), ['face', 'mood']))
      .toEqual([`${winner} cheering`])
    await expect(page.locator('.confetti')).toHaveCount(confetti)
  }
})
