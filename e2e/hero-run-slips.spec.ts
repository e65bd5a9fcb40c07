import { expect, test } from './support/app'
import { die, placeByKeys, setUpRun, target } from './support/hero-run'

const LESSON_SEED = 'P7W2-WDW4'
const placed = async (app) =>
  (await app.game()).board.rectangles.map(({ dice }) => dice.map(({ id }) => id))

test('each die and then the bucket, as the manual teaches, finishes the lesson', async ({
  app,
}) => {
  const { page } = app
  await app.button(/^D20 Tennis/).waitFor()
  await page.keyboard.press('r')
  await app.game()
  await placeByKeys(app)
  await app.button('green 6').click()
  await target(app, 'bucket').click()
  await app.button('green 5').click()
  await app.move(() => target(app, 'bucket').click())
  await page.getByRole('group', { name: 'Black dice' }).getByRole('button').click()
  const short = (await app.game()).board.rectangles.findIndex(({ damage }) => damage > 0)
  await target(app, short).click({ position: { x: 20, y: 20 } })
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('End the round')
})

test('a placed die dragged to a wrong colour stays where it was', async ({ app }) => {
  await setUpRun(app, [['', 'Bramble']], LESSON_SEED)
  const { tray, rectangles } = (await app.game()).board
  const { id, colour, places } = tray.find(({ places }) => places.length > 0)
  await app.move(() => die(app, id).dragTo(target(app, places[0].on)))
  const before = await placed(app)
  const wrong = rectangles.findIndex((rectangle) => rectangle.colour !== colour)
  await app.button(/^Take back/).dragTo(target(app, wrong))
  await expect(app.page.getByRole('alert')).toContainText(`${colour} die`)
  expect(await placed(app)).toEqual(before)
})

test('a click on a second die counts, however soon it follows the first', async ({ app }) => {
  await setUpRun(app, [['', 'Bramble']], LESSON_SEED)
  const { tray, rectangles } = (await app.game()).board
  const fitting = (on) => tray.filter(({ places }) => places.some((place) => place.on === on))
  const on = rectangles.findIndex(({ size }, on) => size > 1 && fitting(on).length > 1)
  const pair = fitting(on).map(({ id }) => id)
  await target(app, on).click()
  await app.page.evaluate((pair) => {
    for (const [index, id] of pair.entries()) {
      const click = new MouseEvent('click', { bubbles: true, detail: index + 1 })
      document.querySelector(`[data-die="${id}"]`).dispatchEvent(click)
    }
  }, pair)
  await expect.poll(async () => (await placed(app))[on]).toEqual(pair)
})

test('End round shows what pressing it does, whatever is selected or held', async ({ app }) => {
  const { page } = app
  await setUpRun(app, [['', 'Bramble']], LESSON_SEED)
  const showsTheTruth = () => expect(app.button(/^End round/)).toContainText('+0 points−27 health')
  for (let turn = 0; turn < 3; turn++) {
    await page.keyboard.press('ArrowRight')
    await showsTheTruth()
  }
  const { id, places } = (await app.game()).board.tray.find(({ places }) => places.length > 0)
  await page.reload()
  await die(app, id).click()
  await target(app, places[0].on).hover()
  await showsTheTruth()
  await app.press('e')
  expect((await app.game()).board.seats[0]).toMatchObject({ score: 0, health: 76 - 27 })
})

test("in a race's set-up, Tab reaches the hero cards for every player", async ({ app }) => {
  const { page } = app
  await app.button(/^Hero Run/).click()
  await page.getByRole('radio', { name: 'Race of 3' }).check()
  await page.getByRole('combobox', { name: 'Player 1', exact: true }).focus()
  for (const key of 'Tab ArrowRight Tab Tab ArrowRight Tab Tab ArrowRight Enter'.split(' '))
    await page.keyboard.press(key)
  const { seats } = (await app.game()).board
  expect(seats.map(({ hero }) => hero.id)).toEqual(['pip', 'ember', 'marlow'])
})

test('a computer left in the first seat does not play a solo run', async ({ app }) => {
  const { page } = app
  await app.button(/^Hero Run/).click()
  await page.getByRole('radio', { name: 'Race of 2' }).check()
  await page.getByRole('combobox', { name: 'Player 1', exact: true }).click()
  await page.getByRole('option', { name: /computer/ }).click()
  await page.getByRole('radio', { name: 'Solo' }).check()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  expect((await app.game()).seats).toMatchObject([{ level: null }])
})
