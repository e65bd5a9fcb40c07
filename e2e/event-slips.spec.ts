import { join } from 'node:path'
import { playOn } from '../src-main/testing/play'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { champion, dialog, eventPlan, pick, setUp } from './support/events'
import { cutNames } from './support/names'

const FOUR = ['Ann', 'Bo', 'Cy', 'Di']

async function typeFirst(app, event, score = '4-1') {
  const [{ fixture, sides }] = (await app.call('event', { event })).fixtures
  await app.call('typeResult', { event, fixture, winner: sides[0][0], score })
}

async function beginFirst(app, event) {
  const [{ fixture }] = (await app.call('event', { event })).fixtures
  return playOn(app, await app.call('playFixture', { event, fixture }), 3)
}

async function copied(app, table?) {
  await app.share('Copy', table)
  await expect(app.page.getByRole('alert')).toContainText('Copied')
  return app.electron.evaluate(({ clipboard }) => clipboard.readText())
}

test('Enter loses nothing at a night, and one that was ended is reopened', async ({ app }) => {
  const { page } = app
  const event = await app.call('createEvent', eventPlan('games-night', FOUR))
  await typeFirst(app, event)
  const game = await beginFirst(app, event)
  await app.visit(`/events/${event}`)
  const underWay = page.getByRole('region', { name: 'On court' }).getByText('Under way')

  await app.button('End').click()
  await expectAccessible(app, 'ending a night')
  await page.keyboard.press('Enter')
  await expect(dialog(app)).toBeHidden()
  await expect(underWay).toBeVisible()

  await page.keyboard.press('r')
  await dialog(app).getByRole('textbox').fill('4-0')
  await page.keyboard.press('Enter')
  await expect(dialog(app)).toContainText('The game under way is dropped')
  await page.keyboard.press('Escape')

  await page.keyboard.press('e')
  await app.button('To the ceremony').click()
  await expect(champion(app)).toContainText('wins the night')
  await app.button('Reopen').click()
  await expect(underWay).toBeVisible()
  expect(await app.call('unfinishedGames')).toMatchObject([{ id: game.id }])

  await page.keyboard.press('r')
  await dialog(app).getByRole('textbox').fill('4-2')
  await app.button('Record it').click()
  await expect(dialog(app)).toBeHidden()
  await page.keyboard.press('e')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'The final', exact: true })).toBeVisible()
  await typeFirst(app, event, '4-2')
  await page.reload()
  await expect(champion(app)).toContainText('wins the night')
  await expect(app.button('Reopen')).toBeHidden()
  expect(await copied(app)).toMatch(/Games a match 3, Won the final 4-2/)
})

test('Home keeps a running night, and the next has a name of its own', async ({ app }) => {
  const name = 'Thursday games night'
  const running = await app.call('createEvent', eventPlan('games-night', FOUR, { name }))
  const event = await app.call('createEvent', eventPlan('games-night', FOUR))
  await app.call('endSeason', { event })
  await app.page.reload()
  await expect(app.button(/^Back to the night/)).toHaveAttribute('href', `#/events/${running}`)
  await app.visit('/new/night')
  await expect(app.page.getByLabel('Name of the night')).toHaveAttribute('placeholder', `${name} 2`)
})

test('copied matches say who won, and a result that cannot stand has no menu', async ({ app }) => {
  const league = await app.call('createEvent', eventPlan('round-robin', ['Ann', 'Bo']))
  await typeFirst(app, league)
  await app.visit(`/events/${league}`)
  expect(await copied(app, 'Matches')).toMatch(/Round 1 – Match 1: \w+ beat \w+ 4-1/)

  const event = await app.call('createEvent', eventPlan('single-elimination', FOUR))
  for (let match = 0; match < 3; match++) await typeFirst(app, event)
  await app.visit(`/events/${event}`)
  await pick(app, 'Change: Bo beat Cy', 'Void')
  await app.page.keyboard.press('y')
  await app.button('Go ahead').click()
  await expect(app.button('Change: Bo beat Cy')).toBeVisible()
  await expect(app.button('Change: Ann beat Bo')).toBeHidden()
})

test('a draft keeps its people when another club is restored', async ({ app, folder }) => {
  const copy = join(folder, 'club.sqlite')
  await app.call('addPlayers', { names: ['Zed'] })
  await app.pickFile(copy)
  await app.call('saveBackup')
  await app.call('renamePlayer', { player: 1, name: 'Ann' })
  await app.call('addPlayers', { names: ['Bo'] })
  await setUp(app, ['Ann', 'Bo'], 'Knockout')

  await app.button('Settings').click()
  await app.pickFile(copy)
  await app.button(/^Restore a file/).click()
  await expect(dialog(app)).toBeVisible()
  await app.page.keyboard.press('y')
  await expect(app.page.getByRole('alert')).toHaveText('The club is restored.')
  await app.visit('/events/new')
  await app.button('Start').click()
  await expect(app.page.getByRole('region', { name: 'Next match' })).toContainText('Ann v Bo')
})

test('long names are whole at a night, on its awards and on a ladder', async ({ app }) => {
  const { page } = app
  const names = ['Bartholomew', 'Wilhelmina M', 'Maximilianus', 'Christabella', 'Montgomery W']
  const terms = { mode: 'doubles', format: 'tiebreak', rules: 'basic', dice: 'app', rated: true }
  const event = await app.call('createEvent', eventPlan('games-night', names, { terms }))
  await typeFirst(app, event, '7-2')
  await app.call('markAway', { event, entrant: 1, away: true })
  await app.visit(`/events/${event}`)
  await expect(page.getByRole('row', { name: 'Bartholomew' })).toContainText(/Break.*[+−]5\.0/)
  for (const [width, height] of [
    [1280, 800],
    [910, 480],
  ]) {
    await app.resize(width, height)
    expect(await cutNames(page, names)).toEqual([])
  }

  await app.call('endSeason', { event })
  await page.reload()
  await expect(page.getByText('Best partnership')).toBeVisible()
  expect(await cutNames(page, names)).toEqual([])

  const ladder = await app.call('createEvent', eventPlan('ladder', names))
  await app.set({ textSize: 'larger' })
  await app.visit(`/events/${ladder}`)
  const name = page.getByRole('list', { name: 'The ladder' }).getByText('Wilhelmina M')
  await name.scrollIntoViewIfNeeded()
  expect((await name.boundingBox()).width).toBeGreaterThan(80)
  expect(await cutNames(page, names)).toEqual([])
})

test("a night's latest results are shown whole or not at all", async ({ app }) => {
  const names = ['Bartholomew', 'Wilhelmina M', 'Maximilianus', 'Christabella', 'Montgomery W']
  const terms = { mode: 'doubles', format: 'game', rules: 'basic', dice: 'app', rated: true }
  const event = await app.call('createEvent', eventPlan('games-night', names, { terms }))
  for (let played = 0; played < 4; played++) await typeFirst(app, event)
  await app.visit(`/events/${event}`)
  const latest = app.page.getByRole('list', { name: 'Latest' })
  for (const height of [770, 800, 830]) {
    await app.resize(1280, height)
    const spare = await latest.evaluate((list) => {
      const { right, bottom } = list.getBoundingClientRect()
      const boxes = [...list.children].map((result) => result.getBoundingClientRect())
      return boxes.filter(({ left }) => left < right - 1).map((box) => bottom - box.bottom)
    })
    expect(spare.at(-1)).toBeGreaterThanOrEqual(0)
  }
})

for (const key of ['f', 'Enter']) {
  test(`with several level, the final is chosen by the arrows and called by ${key}`, async ({
    app,
  }) => {
    const names = [
      ...FOUR,
      'Ed',
      'Flo',
      'Gus',
      'Hal',
      'Ivy',
      'Jo',
      'Kit',
      'Lu',
      'Mo',
      'Ned',
      'Oz',
      'Pam',
    ]
    const terms = { mode: 'doubles', format: 'game', rules: 'basic', dice: 'app', rated: true }
    const event = await app.call('createEvent', eventPlan('games-night', names, { terms }))
    for (let played = 0; played < 4; played++) await typeFirst(app, event)
    await app.visit(`/events/${event}`)
    await app.button(/^End/).click()
    await expect(dialog(app).getByRole('radio')).toHaveCount(28)
    await app.page.keyboard.press('ArrowRight')
    const finalists = (await dialog(app).locator('label').nth(1).innerText()).split(' v ')
    await app.page.keyboard.press(key)
    const final = app.page.getByRole('region', { name: 'The final', exact: true })
    for (const name of finalists) await expect(final).toContainText(name)
  })
}

test('the podium names all who share a night', async ({ app }) => {
  const names = [...'ABCDEFGHIJKLMNOP'].map((letter) => `Maximilian ${letter}`)
  const terms = { mode: 'doubles', format: 'game', rules: 'basic', dice: 'app', rated: true }
  const event = await app.call('createEvent', eventPlan('games-night', names, { terms }))
  for (let played = 0; played < 4; played++) await typeFirst(app, event)
  await app.call('endSeason', { event })
  await app.visit(`/events/${event}`)
  await app.page.getByRole('heading', { name: '8 share the night' }).waitFor()
  expect(await cutNames(app.page, names)).toEqual([])
})

test('entrants are numbered only in an order that is their seeding', async ({ app }) => {
  await app.call('addPlayers', { names: FOUR })
  await app.visit('/events/new')
  await app.button('Add everyone').click()
  const last = app.page.getByRole('list', { name: 'Entered' }).getByRole('listitem').last()
  await expect(last).toHaveText('Di')
  await app.page.getByRole('radio', { name: 'By hand' }).check()
  await expect(last).toHaveText(/^4\s*Di/)
})

test('Enter plays the challenge just made, and not an older one', async ({ app }) => {
  const event = await app.call('createEvent', eventPlan('ladder', FOUR))
  const [first, second] = (await app.call('event', { event })).standings
  await app.call('challenge', { event, challenger: second.entrant, defender: first.entrant })
  await app.visit(`/events/${event}`)
  await app.button('Challenge as Di').click()
  await dialog(app).getByRole('button', { name: 'Cy' }).click()
  await expect(app.page.locator('[data-next]')).toBeFocused()
  await app.page.keyboard.press('Enter')
  expect((await app.game()).seats.map(({ name }) => name).sort()).toEqual(['Cy', 'Di'])
})

test('the end of a season names who leads once a deadline has passed', async ({ app }) => {
  const plan = eventPlan('ladder', FOUR, { ladder: { deadlineDays: 1 } })
  const event = await app.call('createEvent', plan)
  const [first, second] = (await app.call('event', { event })).standings
  await app.call('challenge', { event, challenger: second.entrant, defender: first.entrant })
  await app.visit(`/events/${event}`)
  await app.button('End the season').waitFor()
  await app.passTime(3 * 24 * 60 * 60_000)
  await app.page.keyboard.press('e')
  await expect(dialog(app)).toContainText('Bo will be champion')
})

test('a missing score takes the focus', async ({ app }) => {
  const terms = { mode: 'singles', format: 'best-of-3', rules: 'basic', dice: 'app', rated: true }
  await app.visit(
    `/events/${await app.call('createEvent', eventPlan('round-robin', FOUR, { terms }))}`,
  )
  await app.page.locator('[data-next]').waitFor()
  await app.page.keyboard.press('r')
  await expect(dialog(app).getByText('Add ret.')).toBeVisible()
  await app.page.keyboard.press('Enter')
  await expect(dialog(app).getByRole('textbox')).toBeFocused()
})
