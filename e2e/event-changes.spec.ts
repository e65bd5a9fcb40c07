import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import {
  champion,
  dialog,
  eventPlan,
  openEvent,
  pick,
  radio,
  results,
  rungs,
  setUp,
  start,
  typeNext,
} from './support/events'

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed']
const EVENT_MENU = 'More for this event'

const rows = (app, name) => app.page.getByRole('table', { name, exact: true }).locator('tbody tr')
const seeds = (app) => app.page.getByRole('list', { name: 'Entered' }).getByRole('listitem')
const inOrder = (names) => names.split(' ').map((name) => new RegExp(name))

async function typeName(app, name) {
  await dialog(app).getByRole('combobox').fill(name)
  await app.page.keyboard.press('Enter')
  await expect(dialog(app)).toBeHidden()
}

test('a cup takes a latecomer, a stand-in, a new name and a new format', async ({ app }) => {
  const { page } = app
  await app.call('createEvent', eventPlan('single-elimination', [...FIVE, 'Flo', 'Gus']))
  await openEvent(app)
  await page.keyboard.press('j')
  await typeName(app, 'Hal')
  await expect(page.getByRole('region', { name: 'Next match' })).toContainText('Ann v Hal')
  await expect(app.button('Join')).toBeHidden()
  await app.button(EVENT_MENU).click()
  await expect(page.getByRole('menuitem', { name: 'Rename' })).toBeVisible()
  await expect(page.getByRole('menuitem', { name: 'Add a latecomer' })).toBeHidden()
  await page.keyboard.press('Escape')
  await expect(app.button(EVENT_MENU)).toBeFocused()

  await pick(app, 'More for Ann', 'Replace Ann')
  await expectAccessible(app, 'replacing')
  await typeName(app, 'Ivy')
  await typeNext(app, { winner: 'Ivy', score: '4-1' })
  await app.button('More for Ivy').click()
  await expect(page.getByRole('menuitem')).toHaveText(['Withdraw'])
  await page.keyboard.press('Escape')

  await page.keyboard.press('m')
  await expect(page.getByRole('menu')).toBeVisible()
  await expectAccessible(app, "an event's menu")
  await page.keyboard.press('Home')
  await page.keyboard.press('Enter')
  await dialog(app).getByRole('textbox').fill('Friday cup')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Friday cup')

  await pick(app, EVENT_MENU, 'Change the format')
  await dialog(app).getByLabel('Format', { exact: true }).selectOption('One set')
  await expectAccessible(app, 'changing the format')
  await app.button('Change it').click()
  await expect(page.getByRole('region', { name: 'Next match' })).toContainText('One set')
})

test('a table says why those level on wins stand as they do', async ({ app }) => {
  const event = await app.call('createEvent', eventPlan('round-robin', FIVE))
  const { fixtures } = await app.call('event', { event })
  const beat = (winner, loser, score) => {
    const { fixture } = fixtures.find(
      ({ sides }) => sides.flat().toSorted().join() === [winner, loser].sort().join(),
    )
    return app.call('typeResult', { event, fixture, winner, score })
  }
  await beat(1, 2, '4-2')
  await beat(2, 3, '4-0')
  await beat(3, 1, '4-2')
  await beat(5, 4, '4-2')
  await beat(4, 1, '4-2')
  for (const winner of [1, 2, 3]) await beat(winner, 5, '4-0')
  await openEvent(app)
  await expect(rows(app, 'Table')).toHaveText([
    /Bo.*Games \+2/,
    /Ann.*Games 0/,
    /Cy.*Games −2/,
    /Ed.*Beat Di/,
    /Di.*Lost to Ed/,
  ])
  await expect(rows(app, 'Among the 3 on 2 wins')).toHaveText(inOrder('Bo Ann Cy'))
  await expectAccessible(app, 'a table with ties')
})

test('a long round robin shows any round, and all its results when asked', async ({ app }) => {
  const names = Array.from({ length: 12 }, (_, index) => `Player ${index}`)
  const event = await app.call('createEvent', eventPlan('round-robin', names))
  for (const { fixture, sides } of (await app.call('event', { event })).fixtures.slice(0, 13)) {
    await app.call('typeResult', { event, fixture, winner: sides[0][0], score: '4-0' })
  }
  await openEvent(app)
  await expect(results(app)).toHaveCount(10)
  await app.button('Show all').click()
  await expect(results(app)).toHaveCount(13)
  await app.page.getByLabel('Show from').selectOption('Round 11')
  await app.page.getByRole('list', { name: 'Round 11' }).getByRole('button').first().click()
  await dialog(app).getByRole('textbox').fill('4-2')
  await app.page.keyboard.press('Enter')
  await expect(results(app)).toHaveCount(14)
})

test('a round robin of 64 has all of its rows without being scrolled', async ({ app }) => {
  const names = Array.from({ length: 64 }, (_, index) => `Player ${index}`)
  const event = await app.call('createEvent', eventPlan('round-robin', names))
  const [{ fixture, sides }] = (await app.call('event', { event, brief: {} })).fixtures
  await app.call('typeResult', { event, fixture, winner: sides[0][0], score: '4-0' })
  await openEvent(app)
  await expect(app.page.getByRole('button', { name: /^More for Player/ })).toHaveCount(64)
  await expect(app.page.getByRole('list', { name: 'Round 1' }).getByRole('listitem')).toHaveCount(
    32,
  )
  await expect(results(app)).toHaveCount(1)
})

test("a ladder's typed results count, and it seeds a cup and its next season", async ({ app }) => {
  const { page } = app
  await setUp(app, FIVE, 'Challenge ladder')
  await page.getByLabel('Name of the event').fill('Season 1')
  await page.getByLabel('Deadline').selectOption('2 days')
  await start(app)
  await pick(app, 'More for Bo', 'Leave the ladder')
  await page.keyboard.press('y')
  await app.button('Challenge as Cy').click()
  await page.keyboard.press('1')
  await expect(page.locator('[data-next]')).toBeFocused()
  await typeNext(app)
  await expectAccessible(app, 'a ladder that someone has left')
  await app.button('Undo: Bo left').click()
  await expect(rungs(app)).toHaveText(inOrder('Cy Ann Bo Di Ed'))

  await app.button('History').click()
  const game = page.getByRole('row', { name: 'Cy beat Ann' })
  await expect(game).toContainText('Typed in')
  await game.getByRole('link').click()
  await app.button('Go to the event').click()

  await pick(app, EVENT_MENU, 'Seed a new event')
  await dialog(app).getByLabel('Who plays').selectOption('Its top 4')
  await expectAccessible(app, 'seeding from standings')
  await app.button('Seed them').click()
  await expect(seeds(app)).toHaveText(inOrder('Cy Ann Bo Di'))

  await app.visit('/events/1')
  await app.button('End the season').click()
  await page.keyboard.press('y')
  await expect(champion(app)).toHaveText('Champion Cy')
  await app.button('Reopen').click()
  await app.button('End the season').click()
  await page.keyboard.press('y')
  await app.button('Next season').click()
  await expect(radio(app, 'Challenge ladder')).toBeChecked()
  await start(app)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Season 2')
  await expect(rungs(app)).toHaveText(inOrder('Cy Ann Bo Di Ed'))
  await expect(page.getByText('A defender has 2 days')).toBeVisible()
})

test('seeds are dragged, or moved by keyboard', async ({ app }) => {
  await setUp(app, FIVE.slice(0, 4), 'Knockout')
  await seeds(app).last().scrollIntoViewIfNeeded()
  await seeds(app).last().getByText('Di').dragTo(seeds(app).nth(1))
  await expect(seeds(app)).toHaveText(inOrder('Ann Di Bo Cy'))
  await app.button('Move Ann down').press('ArrowDown')
  await app.page.keyboard.press('ArrowDown')
  await expect(seeds(app)).toHaveText(inOrder('Di Bo Ann Cy'))
  await app.page.keyboard.press('Home')
  await expect(seeds(app)).toHaveText(inOrder('Ann Di Bo Cy'))
})
