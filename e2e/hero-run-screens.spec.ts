import crowded from '../src-main/rules/hero-run/testing/crowded-round.json' with { type: 'json' }
import { clickMove, wonAdventure } from './support/adventure'
import { expect, test } from './support/app'
import { importRecords } from './support/records'

const seat = (app, number) =>
  app.page.getByRole('combobox', { name: `Player ${number}`, exact: true })
const radio = (app, name) => app.page.getByRole('radio', { name })

async function tap(app, locator) {
  const { x, y, width, height } = await locator.boundingBox()
  const screen = await app.page.context().newCDPSession(app.page)
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(locator).toBeFocused()
  // Some screens leave a finger's hover behind and some do not, so nothing may rest on it.
  await app.page.mouse.move(0, 0)
}

test('relics and the road are read by touch, and a win leads on to the next rank for its player', async ({
  app,
  folder,
}) => {
  const { page } = app
  const { moves, recordTo } = wonAdventure('tock')
  await importRecords(app, folder, [recordTo(moves.length)])
  await app.visit('/new/hero-run')
  await radio(app, 'Race of 2').check()
  await seat(app, 1).fill('Bo')
  await app.visit('/game/1')

  const relic = page.getByRole('list', { name: 'Relics' }).getByRole('listitem').first()
  await expect(relic.locator('.rule')).toHaveCSS('opacity', '0')
  await tap(app, relic)
  await expect(relic.locator('.rule')).toHaveCSS('opacity', '1')
  const stop = page.locator('.stop').first()
  await tap(app, stop)
  await expect(stop.getByText(/^Round 13: /)).toHaveCSS('opacity', '1')
  await app.button(/^Map/).click()
  await tap(app, page.getByRole('group', { name: 'Step 1' }).getByRole('button').first())
  const [[{ villain }]] = (await app.game()).board.map.steps
  await expect(page.locator('[data-part=boss]')).toContainText(villain.traits[0].text)
  await page.keyboard.press('Escape')

  await clickMove(app, moves.at(-1))
  await app.button('On to rank 2').click()
  await expect(seat(app, 1)).toHaveValue('Ann')
  for (const name of ['Solo', 'Adventure', 'Rank 2', 'Tock'])
    await expect(radio(app, name)).toBeChecked()
})

test("a race's set-up outlasts the lesson, and shows a computer's whole name", async ({ app }) => {
  await app.set({ textSize: 'larger' })
  await app.resize(910, 480)
  await app.visit('/new/hero-run')
  await radio(app, 'Adventure').check()
  for (const size of [2, 3, 4]) {
    await radio(app, `Race of ${size}`).check()
    await seat(app, size).fill('Champion (computer)')
    const hidden = await seat(app, size).evaluate((field) => field.scrollWidth - field.clientWidth)
    expect.soft(hidden).toBe(0)
  }

  await app.visit('/')
  await app.button('Learn Hero Run').click()
  await app.page.locator('[data-turn]').waitFor()
  await app.press('e')
  await app.press('1')
  await app.button('Play for real').click()
  await expect(radio(app, 'Race of 4')).toBeChecked()
  await expect(radio(app, 'Adventure')).toBeChecked()
})

test('a hand too large for the tray scrolls in it, and takes a power', async ({ app, folder }) => {
  await importRecords(app, folder, [crowded])
  await app.visit('/game/1')
  await expect(app.page.locator('.tray')).toHaveCSS('overflow-x', 'auto')
  const dice = app.page.locator('[data-die]')
  await app.page.locator('[data-part=power]').click()
  await dice.nth(1).click()
  await app.move(() => dice.last().click())
  const { tray } = (await app.game()).board
  expect(tray.find(({ id }) => id === 1)).toBeUndefined()
  expect(tray.find(({ id }) => id === 495)).toMatchObject({
    colour: 'red',
    value: tray.at(-1).value,
  })
})
