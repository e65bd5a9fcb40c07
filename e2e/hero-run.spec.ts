import { expect, test } from './support/app'
import { die, endRound, placeByKeys, playRunOut, setUpRun, target } from './support/hero-run'

const placeable = async (app) =>
  (await app.game()).board.tray.find(({ places }) => places.length > 0)
const placedOn = async (app, on) => (await app.game()).board.rectangles[on].dice.map(({ id }) => id)

test('a run from the hero picker to the high scores, by drag, clicks and keys', async ({ app }) => {
  const { page } = app
  await setUpRun(app, [['Ann', 'Queen Bea']])
  await expect(page.locator('[data-seed]')).toHaveCount(0)

  const dragged = await placeable(app)
  await app.move(() => die(app, dragged.id).dragTo(target(app, dragged.places[0].on)))
  expect(await placedOn(app, dragged.places[0].on)).toEqual([dragged.id])
  await expect(app.button(/^End round/)).toContainText(`+${dragged.places[0].score}`)

  await app.press('u')
  expect(await placedOn(app, dragged.places[0].on)).toEqual([])
  await app.press('r')
  await app.press('ControlOrMeta+z')
  await app.press('ControlOrMeta+Shift+z')
  await app.move(() => app.button(/^Take back/).click())

  await die(app, dragged.id).click()
  await expect(page.locator('.attack.lit')).toHaveCount(dragged.places.length)
  await app.move(() => target(app, dragged.places[0].on).click())
  expect(await placedOn(app, dragged.places[0].on)).toEqual([dragged.id])
  await app.press('x')

  const [one, other] = (await app.game()).board.tray.slice(-2)
  const black = `black ${Math.floor((one.value + other.value) / 2)}`
  await app.button(/^Bucket/).click()
  await die(app, one.id).click()
  await die(app, other.id).hover()
  await expect(page.locator('[data-gives]')).toHaveAttribute('aria-label', black)
  await app.move(() => die(app, other.id).click())
  await expect(page.getByRole('group', { name: 'Black dice' }).getByRole('button')).toHaveAttribute(
    'aria-label',
    black,
  )

  await playRunOut(app)
  const { score, rounds } = (await app.game()).seats[0]
  await expect(page.locator('#end-title')).toHaveText('New high score!')
  const { endedBy, bestRound } = (await app.game()).board.seats[0]
  const card = page.getByRole('region', { name: 'New high score!' })
  await expect(card).toContainText(`Fell to ${endedBy.name} in round ${rounds}`)
  await expect(card).toContainText(`+${bestRound.score} Round ${bestRound.round}`)
  await expect(card.locator('[data-hero]')).toHaveAttribute('data-picture', /#fallen$/)
  await app.button(/^Copy the seed/).click()
  await expect(page.getByRole('alert')).toContainText('Copied')
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /^\w{4}-\w{4}$/,
  )

  await app.button('Scores').click()
  await expect(page.getByRole('row').nth(1)).toContainText(
    `1AnnQueen Bea${score.toLocaleString('en-US')}${rounds}`,
  )
})

test('a die dropped on the wrong colour goes back to the tray, with the reason', async ({
  app,
}) => {
  await setUpRun(app, [['', 'Bramble']], 'k7m2 p9qx')
  const before = await app.game()
  const wrong = before.board.tray.find(({ colour }) => colour !== before.board.rectangles[0].colour)
  await die(app, wrong.id).dragTo(target(app, 0))
  await expect(app.page.getByRole('alert')).toContainText(`${wrong.colour} die`)
  await expect(die(app, wrong.id)).toHaveAttribute('aria-pressed', 'false')
  expect(await app.game()).toEqual(before)
})

test('a run resumes after a kill, with its dice, its undo and its rewards', async ({ app }) => {
  await setUpRun(app, [['Ann', 'Bramble']])
  async function survivesAKill() {
    const before = await app.game()
    await app.kill()
    await app.launch()
    await app.button('Continue').click()
    expect(await app.game()).toEqual(before)
  }
  await placeByKeys(app)
  await survivesAKill()
  await app.press('u')
  await endRound(app)
  await survivesAKill()
  await expect(app.page.getByRole('heading', { name: 'Choose a reward' })).toBeVisible()
})

test('a pass-and-play race is run to its end', async ({ app }) => {
  await setUpRun(app, [
    ['Ann', 'Queen Bea'],
    ['Bo', 'Pip'],
  ])
  await placeByKeys(app)
  for (const name of ['Ann', 'Bo', 'Bo']) {
    await expect(app.page.locator('[data-turn]')).toHaveText(name)
    await endRound(app)
    await app.press('1')
  }
  await playRunOut(app, { idle: ['Bo'] })
  await expect(app.page.locator('#end-title')).toHaveText('Ann wins the race')
})

test('the daily run asks who is playing, and keeps its secrets', async ({ app }) => {
  const { page } = app
  await app.button(/^Daily run/).click()
  await app.button('Start').click()
  await expect(page.getByRole('dialog')).toContainText('takes no guests')
  await page.getByRole('combobox', { name: 'Player' }).fill('Ann')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible()
  await expect(app.button('Hint')).toHaveCount(0)
  await placeByKeys(app)
  await playRunOut(app, { idle: ['Ann'] })
  await expect(page.locator('[data-seed]')).toHaveCount(0)
  await app.button('Scores').click()
  await expect(page.getByRole('table', { name: 'Today' })).toContainText('Ann')
})

test('a daily run has a result to copy, a score to chase and a turn for the next', async ({
  app,
}) => {
  const { page } = app
  async function begin(name) {
    await page.getByRole('combobox', { name: 'Player' }).fill(name)
    await app.button('Start').click()
    await expect(page.locator('[data-turn]')).toHaveText(name)
    await expect(page.locator('#end-title')).toBeHidden()
  }
  await app.button(/^Daily run/).click()
  await begin('Ann')
  await expect(page.locator('.run header')).toContainText('Daily')
  await placeByKeys(app)
  await playRunOut(app, { idle: ['Ann'] })
  const { score, rounds } = (await app.game()).seats[0]
  await app.button('Copy the result').click()
  await expect(page.getByRole('alert')).toContainText('Copied')
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    new RegExp(`^Dice Club daily run, [^:]+: Ann scored ${score} points? in ${rounds} rounds?\\.$`),
  )

  await app.button('Next player').click()
  await begin('Bo')
  await expect(page.locator('[data-chase]')).toHaveText(`1st: Ann${score}`)
  await playRunOut(app, { idle: ['Bo'] })
  await app.button('Next player').click()
  await begin('Ann')
  await expect(page.locator('.run header')).toContainText('Practice')
  await expect(page.locator('[data-chase]')).toContainText(`Your best ${score}`)
})

test('a double click sends a die to its only home, and Fill is one step', async ({ app }) => {
  await setUpRun(app, [['', 'Queen Bea']], 'P7W2-WDW4')
  const { tray, fills } = (await app.game()).board
  const single = tray.find(({ places }) => places.length === 1)
  await app.move(() => die(app, single.id).dblclick())
  expect(await placedOn(app, single.places[0].on)).toEqual([single.id])
  await app.press('u')

  const on = fills.findIndex((dice) => dice?.length > 1)
  await app.move(() => target(app, on).getByRole('button', { name: /^Fill/ }).click())
  expect(await placedOn(app, on)).toEqual(fills[on])
  await app.press('u')
  expect((await app.game()).board.tray).toEqual(tray)
  await app.press('f')
  expect(await placedOn(app, fills.findIndex(Boolean))).toEqual(fills.find(Boolean))
})

test('a race can be capped, and skipped to its result once only computers are left', async ({
  app,
}) => {
  const { page } = app
  const minutes = async () =>
    parseInt((await page.locator('[data-minutes]').innerText()).match(/\d+/))
  await app.set({ speed: 'normal' })
  await app.button(/^Hero Run/).click()
  await page.getByRole('radio', { name: 'Race of 2' }).check()
  await page.getByRole('combobox', { name: 'Player 2', exact: true }).click()
  await page.getByRole('option', { name: /computer/ }).click()
  const uncapped = await minutes()
  await page.getByRole('radio', { name: '4 rounds' }).check()
  await expect.poll(minutes).toBeLessThan(uncapped)
  // On some seeds the computer falls before the cap.
  await page.locator('summary', { hasText: 'More' }).click()
  await page.getByRole('textbox', { name: 'Seed' }).fill('0000-0000')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Round 1 of 4' })).toBeVisible()
  await expect(app.button('Go to the result')).toBeHidden()

  await page.keyboard.press('Escape')
  await app.button('Abandon the run').click()
  await app.button(/abandons$/).click()
  await app.button('Go to the result').click()
  await expect(page.locator('#end-title')).toContainText('wins the race')
  expect((await app.game()).board.seats[1]).toMatchObject({ status: 'finished', rounds: 4 })
})

test('a die in the hand or waiting in the bucket can be put back', async ({ app }) => {
  const { page } = app
  await setUpRun(app, [['', 'Bramble']])
  const before = await app.game()
  const first = die(app, before.board.tray[0].id)

  await first.click()
  await page.keyboard.press('Escape')
  await expect(first).toHaveAttribute('aria-pressed', 'false')
  await expect(page.getByRole('dialog')).toBeHidden()

  for (const key of ['b', 'x', 'Escape', 'u']) {
    await page.keyboard.press('b')
    await first.dblclick()
    await expect(first).toBeHidden()
    await page.keyboard.press(key)
    await expect(first).toBeVisible()
  }
  expect(await app.game()).toEqual(before)
})

test('nobody wins a race that everyone abandons', async ({ app }) => {
  await setUpRun(app, [
    ['Ann', 'Bramble'],
    ['Bo', 'Bramble'],
  ])
  await endRound(app)
  for (const name of ['Ann', 'Bo']) {
    await app.page.keyboard.press('Escape')
    await app.button('Abandon the run').click()
    await app.move(() => app.button(`${name} abandons`).click())
  }
  await expect(app.page.locator('#end-title')).toHaveText('Race abandoned')
})
