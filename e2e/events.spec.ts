import { readFileSync } from 'node:fs'
import { join } from 'node:path'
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
import { playRunOut } from './support/hero-run'
import { playMatchOut } from './support/tennis'

/** Leaves a finished game for its event, and returns the winners' names. */
async function backToEvent(app) {
  const { seats } = await app.game()
  await app.button('Back to the event').click()
  await expect(results(app).first()).toBeVisible()
  return seats.filter(({ place }) => place === 1).map(({ name }) => name)
}

test('a doubles pair challenges, and the ladder follows the match', async ({ app }) => {
  const { page } = app
  await setUp(app, ['Ann', 'Bo', 'Cy', 'Di'], 'Challenge ladder', 'Doubles')
  await start(app)
  await page.keyboard.press('j')
  await dialog(app).getByRole('combobox', { name: 'Player' }).fill('Ed')
  await dialog(app).getByRole('combobox', { name: 'Partner' }).fill('Flo')
  await expectAccessible(app, 'joining')
  await page.keyboard.press('Enter')
  await expect(rungs(app)).toHaveText([/Ann & Bo/, /Cy & Di/, /Ed & Flo/])

  await app.button('More for Cy & Di').click()
  await expectAccessible(app, "a member's menu")
  await page.getByRole('menuitem', { name: 'Mark as away' }).click()
  await expect(rungs(app).nth(1)).toContainText('Away')
  await app.button('Challenge as Ed & Flo').click()
  await expectAccessible(app, 'challenging')
  await page.keyboard.press('1')
  await expect(page.locator('[data-next]')).toBeFocused()
  await expectAccessible(app, 'a ladder')

  await app.fixDice('two')
  await page.keyboard.press('Enter')
  await playMatchOut(app)
  expect((await backToEvent(app)).sort()).toEqual(['Ed', 'Flo'])
  await expect(rungs(app)).toHaveText([/Ed & Flo/, /Ann & Bo/, /Cy & Di/])

  await page.keyboard.press('e')
  await expectAccessible(app, 'ending the season')
  await page.keyboard.press('y')
  await expect(champion(app)).toHaveText(/Ed & Flo/)
})

test('a knockout of five reaches its champion across a restart', async ({ app }) => {
  await setUp(app, ['Ann', 'Bo', 'Cy', 'Di', 'Ed'], 'Knockout')
  const estimate = app.page.getByRole('status').filter({ hasText: 'for 4 matches' })
  const short = await estimate.textContent()
  await app.page.getByRole('switch', { name: 'Vary by round' }).check()
  await app.page.getByLabel('Final', { exact: true }).selectOption('Best of 3')
  await expect(estimate).not.toHaveText(short)
  await expectAccessible(app, 'set-up')
  await start(app)
  await expect(app.page.locator('.match.bye')).toHaveText([/Ann/, /Bo/, /Cy/])

  await app.page.keyboard.press('p')
  await app.move(() => app.page.locator('.shot.chosen').click())
  const begun = await app.game()
  await app.restart()
  const { page } = app
  await app.button('Events').click()
  await page.getByRole('list', { name: 'Running events' }).getByRole('link').click()
  await expect(page.getByRole('region', { name: 'On now' })).toContainText('Di v Ed')
  await app.button('Continue').click()
  expect(await app.game()).toMatchObject({ id: begun.id, position: begun.position })
  await playMatchOut(app)
  const [through] = await backToEvent(app)
  await expect(page.getByRole('region', { name: 'Next match' })).toContainText(`Ann v ${through}`)
  await expectAccessible(app, 'a bracket')

  await typeNext(app)
  await typeNext(app)
  await typeNext(app, { winner: 'Bo', score: '6-7(10-12) 6-4 7-5' })
  await expect(champion(app)).toHaveText('Champion Bo')
  await expect(champion(app)).toBeFocused()
  await expect(page.getByRole('list', { name: 'Final', exact: true })).toContainText('6-7(10) 6-4')
  await expectAccessible(app, 'a champion')
  await page.keyboard.press('h')
  await expect(page.getByRole('table', { name: 'Hall of fame' })).toContainText('Bo')
  await expectAccessible(app, 'the hall of fame')

  await app.button(/knockout/).click()
  await pick(app, 'Change: Bo beat Cy', 'Void')
  await page.keyboard.press('y')
  await expect(dialog(app).getByRole('alert')).toContainText('would also void "Bo beat Ann 6-7(10)')
  await expectAccessible(app, 'voiding')
  await app.button('Go ahead').click()
  await expect(page.getByRole('region', { name: 'Next match' })).toContainText('Bo v Cy')
  await expect(champion(app)).toBeHidden()
})

test('a round robin takes a typed result, a walkover and a withdrawal', async ({ app }) => {
  const { page } = app
  await app.call('addPlayers', { names: ['Bo'] })
  await setUp(app, ['Ann', 'Bo', 'Cy'], 'Round robin')
  await page.getByLabel('Format').selectOption('One set')
  await app.button('Move Cy up').click()
  await expect(app.button('Move Cy up')).toBeFocused()
  await start(app)
  const match = (one, other) =>
    page.locator('button.match', { hasText: one }).filter({ hasText: other })

  await match('Ann', 'Bo').click()
  await radio(app, 'Bo').check()
  await dialog(app).getByRole('textbox').fill('6-5')
  await page.keyboard.press('Enter')
  await expect(dialog(app).getByRole('alert')).toHaveText('6-5 is not a finished set.')
  await expectAccessible(app, 'typing a result')
  await dialog(app).getByRole('textbox').fill('7-5')
  await page.keyboard.press('Enter')

  await match('Bo', 'Cy').click()
  await radio(app, 'Bo').check()
  await radio(app, 'By walkover').check()
  await app.button('Record it').click()
  await expect(results(app)).toHaveText([/Bo beat Cy by walkover/, /Bo beat Ann 7-5/])
  await expectAccessible(app, 'a round robin')

  await pick(app, 'More for Cy', 'Withdraw')
  await expectAccessible(app, 'withdrawing')
  await page.keyboard.press('y')
  await expect(champion(app)).toHaveText('Champion Bo')
  const table = page.getByRole('table', { name: 'Table' }).locator('tbody tr')
  await expect(table).toHaveText([/Bo/, /Ann/, /Cy.*Withdrew/])
})

test('computers fill a tournament, and play their own matches', async ({ app }) => {
  await setUp(app, ['Ann'], 'Double elimination')
  await app.button('Fill to 4 with computers').click()
  await start(app)
  await app.page.keyboard.press('p')
  await playMatchOut(app)
  await backToEvent(app)
  await pick(app, 'More for Ann', 'Withdraw')
  await app.page.keyboard.press('y')
  await app.button('Let the computers play').click()
  await expect(champion(app)).toHaveText(/Rookie|Regular|Club Pro/)
  expect(await app.call('unfinishedGames')).toEqual([])
})

test('a tied Hero Run duel is played again, and its winner is champion', async ({ app }) => {
  const { page } = app
  await setUp(app, ['Ann', 'Bo'], 'Knockout', 'Hero Run')
  await page.getByLabel('Cap on rounds').selectOption('1 round')
  await expectAccessible(app, "a duel's set-up")
  await start(app)
  await pick(app, 'More for this event', 'Delete this event')
  await expectAccessible(app, 'deleting an event')
  await page.keyboard.press('Escape')
  await page.keyboard.press('p')
  await playRunOut(app, { idle: ['Ann', 'Bo'] })
  await app.button('Back to the event').click()
  await expect(page.getByText('A tie!')).toBeVisible()

  // Abandoning loses, whatever the dice.
  await page.keyboard.press('p')
  await app.game()
  await page.keyboard.press('Escape')
  await app.button(/Abandon/).click()
  await app.move(() => app.button('Ann abandons').click())
  await playRunOut(app)
  await backToEvent(app)
  await expect(champion(app)).toHaveText('Champion Bo')
})

test("an organiser's slips cost nothing", async ({ app, folder }) => {
  const { page } = app
  await app.call('addPlayers', { names: ['Joanna', 'Samantha'] })
  await setUp(app, [], 'Challenge ladder')
  const field = page.getByRole('combobox', { name: 'Entrant', exact: true })
  for (const keys of [
    ['Ann', 'Enter'],
    ['Sam', 'Enter'],
    ['joanna', 'Enter'],
  ]) {
    await field.click()
    await field.pressSequentially(keys[0])
    await page.getByRole('option').first().waitFor()
    for (const key of keys.slice(1)) await page.keyboard.press(key)
    await expect(field).toHaveValue('')
  }
  await app.button('Leaderboards').click()
  await setUp(app, [])
  await start(app)
  await expect(rungs(app)).toHaveText([/^1 Ann/, /Samantha/, /Joanna/])

  await app.button('Challenge as Joanna').click()
  await page.keyboard.press('1')
  await expect(page.locator('[data-next]')).toBeFocused()
  await page.keyboard.press('r')
  await expect(radio(app, 'Joanna')).toBeFocused()
  await page.keyboard.press('p')
  await page.locator('[data-turn]').waitFor()
  await page.keyboard.press('Escape')
  await app.button('Discard the match').click()
  await page.getByRole('button', { name: 'Discard', exact: true }).click()
  await expect(page.locator('[data-next]')).toContainText('Play')

  await pick(app, 'More for Samantha', 'Leave the ladder')
  await expect(dialog(app)).toContainText('will give up rung 2')
  await expectAccessible(app, 'leaving')
  await page.keyboard.press('y')
  await expect(rungs(app)).toHaveCount(2)
  await expect(page.locator('[data-next]')).toBeFocused()

  await app.pickFile(join(folder, 'ladder.csv'))
  await app.share('Save as CSV')
  await expect(page.getByRole('alert')).toContainText('Saved')
  expect(readFileSync(join(folder, 'ladder.csv'), 'utf8')).toMatch(/1,Ann,0,0,\r\n2,Joanna,0,0,/)

  await setUp(app, [])
  await expect(page.getByText('Entrants appear here')).toBeVisible()
})

test('a round robin is corrected after a withdrawal, and the correction undone', async ({
  app,
}) => {
  const { page } = app
  const event = await app.call('createEvent', eventPlan('round-robin', ['Ann', 'Bo', 'Cy']))
  const { fixtures, entrants } = await app.call('event', { event })
  for (const { fixture, sides } of fixtures.filter((one) => one.sides.flat().includes(2))) {
    await app.call('typeResult', {
      event,
      fixture,
      winner: Math.min(...sides.flat()),
      score: '4-2',
    })
  }
  await app.call('withdrawEntrant', { event, entrant: entrants[0].id })
  await openEvent(app)
  await expect(champion(app)).toHaveText('Champion Bo')

  await pick(app, 'Change: Ann beat Bo', 'Correct')
  await expect(radio(app, 'Ann')).toBeFocused()
  await dialog(app).getByRole('textbox').fill('4-1')
  await page.keyboard.press('Enter')
  await expect(results(app).filter({ hasText: 'Ann beat Bo' })).toContainText(/4-1.*Corrected/)

  await pick(app, 'Change: Bo beat Cy', 'Correct')
  await radio(app, 'Cy').check()
  await app.button('Correct it').click()
  await expect(dialog(app).getByRole('alert')).toHaveText('That would make Cy champion of The Cup.')
  await expectAccessible(app, 'correcting')
  await dialog(app).getByRole('textbox').fill('4-0')
  await expect(app.button('Go ahead')).toBeHidden()
  await page.keyboard.press('Enter')
  await app.button('Go ahead').click()
  await expect(champion(app)).toHaveText('Champion Cy')

  await pick(app, 'Change: Cy beat Bo', 'Correct')
  await app.button('Undo the correction').click()
  await page.keyboard.press('y')
  await app.button('Go ahead').click()
  await expect(champion(app)).toHaveText('Champion Bo')
})

test('a deadline that passes under an open dialog is explained there', async ({ app }) => {
  const plan = eventPlan('ladder', ['Ann', 'Bo'], { ladder: { deadlineDays: 1 } })
  const event = await app.call('createEvent', plan)
  await app.call('challenge', { event, challenger: 2, defender: 1 })
  await openEvent(app)
  await app.page.keyboard.press('r')
  await dialog(app).getByRole('textbox').fill('4-2')
  await app.passTime(2 * 86_400_000)
  await app.page.keyboard.press('Enter')
  await expect(dialog(app).getByRole('alert')).toContainText('Bo beat Ann by forfeit')
})

test('Retire asks, and asks again before it cancels a challenge', async ({ app }) => {
  const event = await app.call('createEvent', eventPlan('ladder', ['Ann', 'Bo']))
  await app.call('challenge', { event, challenger: 2, defender: 1 })
  await app.button('Players').click()
  await app.page.getByRole('link', { name: 'Ann' }).click()
  await pick(app, 'Manage', 'Retire')
  await expect(dialog(app)).toContainText(/Retire Ann\?.*high scores are kept/)
  await app.page.keyboard.press('Enter')
  await expect(dialog(app)).toBeHidden()
  await pick(app, 'Manage', 'Retire')
  await dialog(app).getByRole('button', { name: 'Retire' }).click()
  await expect(dialog(app)).toContainText('That would cancel Bo v Ann in The Cup.')
  await app.page.keyboard.press('Enter')
  expect(await app.call('players')).toMatchObject([{ retired: false }, { retired: false }])
  await app.page.keyboard.press('y')
  await expect(app.page.getByText(/^Retired: /)).toBeVisible()
  await pick(app, 'Manage', 'Bring back')
  await expect(app.page.getByText(/^Retired: /)).toBeHidden()
})

test('a kept draft follows a rename and a merge', async ({ app }) => {
  const players = []
  for (const name of ['Robrt', 'Anne', 'Ann'])
    players.push(...(await app.call('addPlayers', { names: [name] })))
  await setUp(app, [], 'Challenge ladder')
  await app.button('Add everyone').click()
  await app.page.getByLabel('Deadline').selectOption('2 days')
  await app.button('Leaderboards').click()
  await app.call('renamePlayer', { player: players[0].id, name: 'Robert' })
  await app.call('mergePlayers', { player: players[1].id, into: players[2].id })
  await setUp(app, [])
  await start(app)
  await expect(rungs(app)).toHaveText([/Ann/, /Robert/])
  await expect(app.page.getByText('A defender has 2 days')).toBeVisible()
  expect(await app.call('players')).toHaveLength(2)
})
