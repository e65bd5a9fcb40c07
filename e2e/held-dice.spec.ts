import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { overflows } from './support/overflows'
import { LONG_NAMES, importRecords } from './support/records'
import { playMatchOut, setUpMatch } from './support/tennis'

const handsOnCourt = (app) =>
  app.page
    .locator('.hand')
    .evaluateAll((hands) =>
      hands.map((hand) => [...hand.querySelectorAll('text')].map((die) => Number(die.textContent))),
    )

async function openRecord(app, folder, setup, moves) {
  const players = ['Ann', 'Bo']
  const record = { version: 2, game: 'tennis', setup: { format: 'game', players, ...setup }, moves }
  await importRecords(app, folder, [record])
  await app.visit(`/game/${(await app.call('unfinishedGames'))[0].id}`)
  await app.page.locator('[data-turn]').waitFor()
}

test('doubles with held dice, through a restart mid-rally, a hint and a review', async ({
  app,
}) => {
  await setUpMatch(app, ['Ann', 'Bo', 'Cy', ''], 'Tiebreak', 'Held dice')
  // Someone who can only miss is shown one card, not three.
  const canReturn = ({ ball, turn }) => ball && turn.options.some(({ chance }) => chance > 0)
  let before
  do {
    await app.press('Space')
    before = await app.game()
  } while (before.moves < 4 || !canReturn(before.board))
  expect(await handsOnCourt(app)).toEqual(before.board.held)

  await app.restart()
  const { page } = app
  await app.button('Continue').click()
  expect(await app.game()).toEqual(before)
  await expect.poll(() => handsOnCourt(app)).toEqual(before.board.held)

  const { seat, usual } = before.board.turn
  const highest = before.board.held[seat][2]
  await page.keyboard.press('a')
  await app.press('e')
  const { latest, held } = (await app.game()).board
  expect(latest[0].stroke).toMatchObject({ roll: highest, aim: (usual.aim + 2) % 4 })
  expect(held[seat]).toContain(latest[0].stroke.draw)
  expect(await handsOnCourt(app)).toEqual(held)

  await page.keyboard.press('h')
  await app.button('Ask anyway').click()
  await expect(page.locator('.commentary')).toHaveText(/^Coach: .* \(the \d+\) is selected/)
  await playMatchOut(app)
  await expect(page.getByText('Tiebreak, advanced rules with held dice')).toBeVisible()
  await app.button('Review').click()
  await expect(page.getByText('Estimate', { exact: true })).toBeVisible()
})

test('the dice are the cards, and follow Calm and Press', async ({ app, folder }) => {
  const { page } = app
  const held = [
    [2, 4, 20],
    [5, 11, 16],
  ]
  await openRecord(app, folder, { rules: 'advanced', held }, [
    { serve: 5, roll: 20, draw: 14 },
    { shot: 'straight', roll: 16, draw: 12 },
  ])
  const cards = page.locator('.shot')
  await expect(cards).toHaveText([/Miss/, /Miss/, /Dropshot.*Bo needs 13\s*must use Calm/])
  await expect(app.button(/^Press/)).toContainText('Makes a winner')
  await page.keyboard.press('c')
  await expect(cards).toHaveText([/Straight/, /Topspin/, /Dropshot/])
  await page.keyboard.press('c')
  await page.keyboard.press('p')
  await expect(cards.last()).toHaveText(/Bo needs 18\s*cannot reach it/)
  await expectAccessible(app, 'held dice, with Press on')

  await app.move(() => cards.last().click())
  await expect(page.locator('.shot.chosen')).toHaveText(/Spend the 5.*Out of reach/)
  await expect(app.button(/^Calm/)).toBeDisabled()
  await expectAccessible(app, 'out of reach')
  await app.press('Space')
  await expect(page.locator('.commentary')).toContainText('Point to Ann')
})

test('nothing gives the new die away before it lands', async ({ app }) => {
  const { page } = app
  await app.set({ speed: 'normal' })
  await setUpMatch(app, ['Ann', 'Bo'], 'Held dice')
  await page.evaluate(() => {
    window.whileRolling = new Set()
    new MutationObserver(() => {
      if (!document.querySelector('[aria-label="The die is rolling"]')) return
      const shown = document.querySelectorAll('.hand text').length
      const told = document.querySelector('.commentary').textContent.includes('New die')
      window.whileRolling.add(`${shown} dice, told ${told}`)
    }).observe(document.body, { subtree: true, childList: true, attributes: true })
  })
  await app.press('Space')
  expect(await page.evaluate(() => [...window.whileRolling])).toEqual(['5 dice, told false'])
  await expect(page.locator('.commentary')).toContainText('New die')
})

test('its lesson takes four strokes, and leads to a real game', async ({ app }) => {
  const { page } = app
  const title = page.getByRole('region', { name: 'Lesson' }).getByRole('heading')
  await app.button(/^D20 Tennis/).click()
  await app.button('Learn held dice').click()
  for (const [step, key] of [
    ['Roll first, choose after', 'w'],
    ['The dice are the cards', 'e'],
    ['Read their hand', 'e'],
    ['Out of reach', 'Space'],
  ]) {
    await expect(title).toHaveText(step)
    await app.press(key)
  }
  await app.button('Play for real').click()
  await expect(page.getByRole('switch', { name: 'Held dice' })).toBeChecked()
})

test('doubles fits the smallest window with the longest names', async ({ app, folder }) => {
  await app.set({ textSize: 'larger' })
  const held = LONG_NAMES.map(() => [18, 20, 20])
  const aims = [0, 1]
  await openRecord(app, folder, { rules: 'advanced', players: LONG_NAMES, held }, [
    { serve: 10, roll: 20, draw: 20 },
    ...aims.map((aim) => ({ shot: 'dropshot', roll: 20, draw: 3, aim, press: aim === 1 })),
  ])
  await app.page.keyboard.press('c')
  for (const size of [
    [890, 416],
    [1024, 640],
  ]) {
    await app.resize(...size)
    expect(await overflows(app.page)).toEqual([])
  }
})
