import { copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { games, logOf } from '../src-main/rules/tennis/testing/logs'
import { ESCAPE } from '../src-main/testing/told'
import { expectAccessible } from './support/access'
import { wonAdventure } from './support/adventure'
import { expect, test } from './support/app'
import { overflows } from './support/overflows'
import { LONG_NAMES } from './support/records'
import { player, startMatch } from './support/season'
import { playMatchOut, setUpMatch } from './support/tennis'

/** Makes each move over the bridge, from inside the page. */
const playAll = (app, call, view, inputs) =>
  app.page.evaluate(
    async ([call, view, inputs]) => {
      for (const input of inputs)
        view = (await window.diceClub[call]({ game: view.id, position: view.position, ...input }))
          .value
      return view
    },
    [call, view, inputs],
  )

/** Plays a match with real dice, from the parts that `logOf` takes. */
async function roll(app, players, choices, ...parts) {
  const view = await startMatch(app, players, { dice: 'real', ...choices })
  const { entries } = logOf(view.board.setup, ...parts)
  return playAll(
    app,
    'playStroke',
    view,
    entries.map(({ roll, ...stroke }) => ({ stroke, roll })),
  )
}

async function showEnd(app, { id }) {
  await app.visit(`/game/${id}`)
  await app.page.locator('#end-title').waitFor()
}

async function expectToFit(app) {
  for (const size of [
    [890, 416],
    [1024, 640],
  ]) {
    await app.resize(...size)
    expect(await overflows(app.page), `at ${size}`).toEqual([])
  }
}

const story = ({ page }) => page.getByRole('list', { name: 'The story of the match' })
const news = ({ page }) => page.getByRole('list', { name: 'New trophies' })
const seat = ({ page }, number) =>
  page.getByRole('combobox', { name: `Player ${number}`, exact: true })

test('an end card tells the story, and announces a trophy once', async ({ app }) => {
  await roll(app, ['Ann', 'Bo'], {}, '1111')
  await showEnd(app, await roll(app, ['Ann', 'Bo'], {}, ESCAPE))
  await expect(story(app).getByRole('listitem')).toHaveText([
    'Ann came back from 0-40, saving 3 match points.',
    "Ann's first win over Bo, at the 2nd try.",
    /^It turned at deuce/,
    'Ann and Bo are level at 1-1, head to head.',
    'Ann goes top of the singles ratings.',
  ])
  await expect(news(app)).toContainText('Great Escape')
  await expect(app.page.getByText(/^Next for/)).toBeVisible()
  await expectAccessible(app, 'the end card')
  await app.button('Watch this moment').click()
  await expect(app.page).toHaveURL(/replay\/2\?move=\d+/)

  await showEnd(app, await roll(app, ['Ann', 'Bo'], {}, ESCAPE))
  await expect(story(app)).toContainText('Ann leads Bo 2-1')
  await expect(news(app)).toHaveCount(0)
})

test('the fullest end card fits', async ({ app }) => {
  const setup = { format: 'best-of-3' }
  await roll(app, LONG_NAMES, {}, '1111')
  const sets = [games('111111' + '1111000000' + '01'.repeat(6)), '111111', '000000', '010101', '00']
  await showEnd(app, await roll(app, LONG_NAMES, setup, ...sets))
  await expect(news(app).getByRole('listitem')).toHaveCount(5)
  await expectToFit(app)
})

test("a run's end card announces its trophies", async ({ app }) => {
  const { seed, moves } = wonAdventure('pip')
  const seats = [{ who: player('Ann'), hero: 'pip' }]
  const run = await app.call('startRun', { seats, rules: 'adventure', seed })
  await showEnd(
    app,
    await playAll(
      app,
      'playRun',
      run,
      moves.map((move) => ({ move })),
    ),
  )
  await expect(news(app)).toContainText('Daybreak')
  await expectAccessible(app, "a run's end card")
  await expectToFit(app)
})

test("against the computer, the costliest choice and the review are the person's", async ({
  app,
}) => {
  const { page } = app
  await setUpMatch(app, ['Rookie (computer)', 'Ann'], 'Basic', 'Tiebreak')
  await page.locator('[aria-busy=false] .shot.chosen:not([aria-disabled])').waitFor()
  // Either a dropshot or the fourth serve, and a mistake whichever it is.
  await app.press('r')
  await playMatchOut(app)
  await expect(story(app)).toContainText("Ann's costliest choice")
  await expect(page.getByText('Longest rally:')).toBeHidden()
  await app.button('Review').click()
  await expect(page.getByText('Longest rally:')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Chance of winning for Ann' })).toBeVisible()
  await expect(page.getByRole('table', { name: 'Costliest choices' })).not.toContainText('Rookie')
  await page.getByRole('radio', { name: 'Rookie' }).check()
  await expect(page.getByRole('heading', { name: 'Chance of winning for Rookie' })).toBeVisible()
})

test('Swap partners starts a match with new pairs', async ({ app }) => {
  await showEnd(app, await roll(app, ['Ann', 'Bo', 'Cy', 'Di'], {}, '0000'))
  await app.page.keyboard.press('s')
  await expect(app.page).toHaveURL(/game\/2/)
  expect((await app.game()).seats.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Ann', 'Di'])
})

test('picking someone who is seated swaps the two, and typing through their name does not', async ({
  app,
}) => {
  const { page } = app
  await roll(app, ['Ann', 'Bo'], {}, '0000')
  await app.set({})
  for (const kind of ['tennis', 'hero-run']) {
    await app.visit(`/new/${kind}`)
    if (kind === 'hero-run') {
      await page.getByRole('radio', { name: 'Race of 2' }).check()
      await seat(app, 1).fill('Ann')
      await seat(app, 2).fill('Bo')
      await page.keyboard.press('Escape')
    }
    await app.button('Choose Player 2').click()
    await page.getByRole('option', { name: 'Ann' }).click()
    await expect(seat(app, 1)).toHaveValue('Bo')
    await expect(seat(app, 2)).toHaveValue('Ann')

    await seat(app, 1).fill('')
    await seat(app, 1).pressSequentially('Ann')
    await page.keyboard.press('Enter')
    await expect(seat(app, 2)).toHaveValue('Bo')
    await seat(app, 2).fill('')
    await seat(app, 2).pressSequentially('Anna')
    await expect(seat(app, 1)).toHaveValue('Ann')
  }
})

test("a player's page has their trophies, form and rivals, and no empty panel", async ({ app }) => {
  const { page } = app
  const [{ id }] = await app.call('addPlayers', { names: ['Ann'] })
  await app.visit(`/players/${id}`)
  await expect(page.getByText('once Ann has finished a game')).toBeVisible()
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(0)

  await roll(app, ['Ann', 'Bo', 'Cy', 'Di'], {}, ESCAPE)
  for (let match = 0; match < 2; match++) await roll(app, ['Ann', 'Bo'], {}, '1111')
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    /Trophies/,
    'Form',
    'Best partner',
    'Nemesis',
    'Rating',
    'Record',
    'Head to head',
    'Partners',
    'Shot choices',
  ])
  await expect(page.getByText('Leads Ann 2-1')).toBeVisible()
  await page.getByText('Trophies still to earn').click()
  await expect(page.getByText('1 of 5 so far')).toBeVisible()
  await expectAccessible(app, "a player's page")
  await app.button(/Great Escape/).click()
  await expect(page).toHaveURL(/history\/1$/)
})

test('leaderboards count matches between people, unless asked', async ({ app }) => {
  const { page } = app
  const seats = [player('Cy'), { kind: 'computer', level: 'rookie' }]
  const { id: game, position } = await startMatch(app, [], { seats, rated: false })
  await app.call('giveUp', { game, position, seat: 0 })
  await app.visit('/leaderboards')
  await expect(page.getByRole('switch', { name: 'Computers too' })).toBeChecked()

  await app.visit('/')
  await roll(app, ['Ann', 'Bo'], {}, '0000')
  await expect(page.locator('.leaders li')).toHaveText([/Ann/, /Bo/])
  await app.visit('/leaderboards')
  await page.getByRole('radio', { name: 'Today' }).check()
  await expect(page.locator('tbody tr')).toHaveText([/Ann/, /Bo/])
  await page.getByRole('switch', { name: 'Computers too' }).check()
  await expect(page.locator('tbody tr')).toHaveText([/Ann/, /Bo/, /Cy/])
  await expectAccessible(app, 'Most wins')
})

test("the first release's club is credited by itself, soon after it opens", async ({ app }) => {
  await app.quit()
  rmSync(join(app.profile, 'backups'), { recursive: true, force: true })
  copyFileSync(
    join(import.meta.dirname, '../fixtures/version-1/club.sqlite'),
    join(app.profile, 'dice-club.sqlite'),
  )
  await app.launch()
  async function withTrophies() {
    const profiles = await Promise.all(
      (await app.call('players')).map(({ id }) => app.call('profile', { player: id })),
    )
    return profiles.filter(
      ({ crediting, trophies }) =>
        !crediting && trophies.some(({ earned, found }) => earned || found),
    )
  }
  await expect.poll(withTrophies, { timeout: 60_000 }).not.toEqual([])
  await app.visit('/history/dice')
  await expect(app.page.getByRole('heading', { name: /^Luckiest/ })).toBeVisible()
  await expectAccessible(app, 'Fair dice')
})
