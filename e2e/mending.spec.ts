import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { dialog, eventPlan, radio, start, pick } from './support/events'
import { player, playOn, startMatch } from './support/season'

const picker = (app, name) => app.page.getByRole('combobox', { name, exact: true })
const heading = (app) => app.page.getByRole('heading', { level: 1 })

test('a slip of a name is moved from the end card, and the spare player deleted', async ({
  app,
}) => {
  const { page } = app
  const { id } = await playOn(app, await startMatch(app, ['Xavier', 'Bo']))
  await app.visit('/players/1')
  await pick(app, 'Manage', 'Merge')
  await page.getByLabel('Player to keep').selectOption('Bo')
  await expect(dialog(app).getByRole('button', { name: 'Merge' })).toBeDisabled()
  await app.button('Go to the game').click()
  await expect(page).toHaveURL(new RegExp(`history/${id}$`))

  await app.visit(`/game/${id}`)
  await app.button('Wrong name?').click()
  await expect(picker(app, 'Xavier')).toBeFocused()
  await expectAccessible(app, 'the names')
  await page.keyboard.type('Ann')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await expect(dialog(app)).toBeHidden()
  await expect(page.locator('.end')).toContainText('Ann')
  await expect(page.locator('.end')).not.toContainText('Xavier')

  await app.visit('/players/1')
  await pick(app, 'Manage', 'Delete')
  await page.keyboard.press('y')
  await expect(heading(app)).toHaveText('Players')
  expect(await app.call('players')).toMatchObject([{ name: 'Ann' }, { name: 'Bo' }])
})

test('a friendly is typed in from the leaderboards, turned round and corrected', async ({
  app,
}) => {
  const { page } = app
  await app.button('Leaderboards').click()
  await app.button('Add a result').click()
  for (const text of ['Ann', 'Bo', '4-6']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }
  await expectAccessible(app, 'a result')
  await app.button('Bo won 6-4').click()
  await expect(picker(app, 'Winner')).toHaveValue('Bo')
  await app.button('Add it').dblclick()
  await expect(page.getByRole('row').nth(1)).toContainText('Bo')

  await app.button('History').click()
  await app.button('Bo beat Ann').click()
  await app.button('Correct').click()
  await radio(app, 'Ann').check()
  await app.button('Correct it').click()
  await expect(heading(app)).toHaveText('Ann beat Bo')
})

test('Enter completes each name of a friendly, and goes on to its score', async ({ app }) => {
  await app.call('addPlayers', { names: ['Christabella', 'Bartholomew'] })
  await app.button('History').click()
  await app.button('Add a result').click()
  await expect(picker(app, 'Winner')).toBeFocused()
  for (const text of ['Chr', 'Bar', '6-4']) {
    await app.page.keyboard.type(text)
    await app.page.keyboard.press('Enter')
  }
  await expect(app.button('Christabella beat Bartholomew')).toBeVisible()
})

test("an event's game leads to its own correction", async ({ app }) => {
  for (const kind of ['single-elimination', 'games-night']) {
    const event = await app.call('createEvent', eventPlan(kind, ['Ann', 'Bo']))
    const [{ fixture }] = (await app.call('event', { event })).fixtures
    const { id, position } = await app.call('playFixture', { event, fixture })
    await app.call('giveUp', { game: id, position, seat: 0 })
    await app.visit(`/history/${id}`)
    await app.button('Wrong name?').click()
    await app.button('Go to its result').click()
    await expect(app.page.getByRole('dialog', { name: 'Correct this result' })).toBeVisible()
  }
})

test('pairs are seeded as pairs, into a knockout with a match for third place', async ({ app }) => {
  const pairs = ['Ann Bo', 'Cy Di', 'Ed Flo', 'Gus Hal'].map((pair) => pair.split(' '))
  const plan = eventPlan('ladder', [], { entrants: pairs.map((pair) => pair.map(player)) })
  const from = await app.call('createEvent', { ...plan, terms: { ...plan.terms, mode: 'doubles' } })
  await app.visit(`/events/new?from=${from}`)
  await app.button('Seed them').click()
  await expect(radio(app, 'Doubles')).toBeChecked()
  await app.page.getByRole('switch', { name: 'Match for third place' }).check()
  await expect(app.page.getByText(/for 4 matches/)).toBeVisible()
  await start(app)
  await expect(app.page.getByRole('group', { name: 'Third place' })).toContainText(
    'Loser of match 2',
  )
  const { entrants } = await app.call('event', { event: from + 1 })
  expect(entrants.map(({ name }) => name)).toEqual(pairs.map((pair) => pair.join(' & ')))
})
