import { expect, test } from './support/app'
import { player, playOn, startMatch } from './support/season'

const giveUp = (app, { id, position }) => app.call('giveUp', { game: id, position, seat: 0 })

test("History marks daily practice, and voids today's run without showing it", async ({ app }) => {
  const { page } = app
  await playOn(app, await app.call('startDaily', { name: 'Ann' }))
  const practice = await giveUp(app, await app.call('startDaily', { name: 'Ann' }))
  await app.visit(`/game/${practice.id}`)
  await app.button('Review').click()
  await expect(app.button('Replay')).toBeVisible()

  await app.visit('/leaderboards')
  await expect(page.getByRole('table', { name: 'Today' })).toContainText('Ann')
  await app.visit('/history')
  const row = page.getByRole('row').filter({ hasText: 'Daily practice' })
  await row.getByRole('link').click()
  await expect(page.getByText('Its rounds and its replay open once')).toBeVisible()
  await expect(app.button('Replay')).toHaveCount(0)
  await app.button('Void').click()
  await app.button('Void it').click()
  await expect(app.button('Restore')).toBeVisible()
})

test('pages open on something, and offer only what can be done', async ({ app }) => {
  const { page } = app
  await giveUp(app, await startMatch(app, ['Ann', 'Bo', 'Cy', 'Di']))
  await app.visit('/leaderboards/ratings')
  await expect(page.getByRole('table', { name: 'Ratings' })).toContainText('Cy')

  const terms = { mode: 'singles', format: 'set', rules: 'basic', dice: 'app', rated: false }
  const event = await app.call('createEvent', {
    kind: 'round-robin',
    name: 'The Cup',
    terms: { ...terms, countTyped: true },
    entrants: ['Ann', 'Bo', 'Cy'].map((name) => [player(name)]),
    seeding: 'hand',
  })
  const open = async () => (await app.call('event', { event })).fixtures[0]
  const type = ({ fixture, sides }) =>
    app.call('typeResult', { event, fixture, winner: sides[0][0], score: '6-4' })
  const first = await open()
  await type(first)
  const [typed] = (await app.call('history', {})).games
  await app.visit(`/players/${typed.seats[0].playerId}`)
  await page.locator('.form a').last().click()
  await expect(page.getByText('This result was typed in')).toBeVisible()

  await app.call('voidGame', { game: typed.id, voided: true, confirmed: true })
  await type(first)
  await app.visit('/history')
  await page.getByRole('row').filter({ hasText: 'Void' }).getByRole('link').click()
  await expect(page).toHaveURL(new RegExp(`history/${typed.id}$`))
  await expect(page.getByText('It cannot be restored.')).toBeVisible()
  await expect(app.button('Restore')).toHaveCount(0)
})
