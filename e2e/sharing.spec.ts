import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { App, expect, test } from './support/app'
import { playRunOut, setUpRun } from './support/hero-run'
import { playMatchOut, points, setUpMatch } from './support/tennis'
import { pick } from './support/events'

async function drop({ page }, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'dropped.json'))
    return transfer
  }, text)
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}

test('an export is imported into an empty profile, and a table is saved for a spreadsheet', async ({
  app,
  folder,
}) => {
  await setUpMatch(app, ['Zoë', '=1+1'])
  await playMatchOut(app)
  await app.button('Home').click()
  await setUpRun(app, [['Zoë', 'Queen Bea']])
  await playRunOut(app, { idle: ['Zoë'] })
  await app.button('Home').click()
  await app.button('History').click()
  await app.pickFile(join(folder, 'club.json'))
  await app.button('Export all').click()
  await expect(app.page.getByRole('alert')).toHaveText('Saved 2 games in club.json.')
  const scores = await app.page.locator('td .score').allInnerTexts()
  expect(scores).toHaveLength(2)

  const other = await new App(join(folder, 'other')).launch()
  await other.button('History').click()
  await other.pickFile(join(folder, 'club.json'))
  await other.button('Open or import').click()
  await other.button('Import 2 games').click()
  await expect(other.page.getByRole('alert')).toHaveText('Imported 2 games.')
  await expect(other.page.locator('td .score')).toHaveText(scores)

  await drop(other, readFileSync(join(folder, 'club.json'), 'utf8'))
  await expect(other.page.getByText('2 are already in the club')).toBeVisible()

  expect(await other.call('leaderboard', { mode: 'tennis', by: 'wins', period: 'all' })).toEqual([])
  await other.quit()

  await app.button('Leaderboards').click()
  await app.pickFile(join(folder, 'wins.csv'))
  await app.share('Save as CSV')
  await expect(app.page.getByRole('alert')).toHaveText('Saved wins.csv.')
  const csv = readFileSync(join(folder, 'wins.csv'), 'utf8')
  expect(csv).toMatch(/^\ufeffRank,Player,Played,Won,Lost\r\n/)
  expect([csv.includes(",'=1+1,1,"), csv.includes(',Zoë,1,'), other.errors]).toEqual([
    true,
    true,
    [],
  ])
})

test('a dropped file is watched on the real court: step, play and scrub', async ({ app }) => {
  const { page } = app
  const setup = { format: 'game', rules: 'basic', players: ['Ann', 'Bo'] }
  const record = (...moves) => JSON.stringify({ version: 1, game: 'tennis', setup, moves })
  await drop(app, record({ shot: 'slice', roll: 9 }))
  await expect(page.getByRole('alert')).toHaveText(
    'Nothing was imported: record 1, move 1: Ann must serve.',
  )

  await drop(app, record({ serve: 5, roll: 1 }, { serve: 5, roll: 2 }, { serve: 5, roll: 3 }))
  await app.button('Replay Ann v Bo').click()
  await expect(points(app)).toHaveText(['0', '0'])
  await page.keyboard.press('ArrowRight')
  await expect(points(app)).toHaveText(['0', '15'])
  await page.keyboard.press('Space')
  await expect(points(app)).toHaveText(['15', '30'])
  await page.getByRole('slider').fill('2')
  await expect(points(app)).toHaveText(['15', '15'])
  await expect(page.getByRole('status')).toHaveText(/Point to Ann\. 15-15\. Ann to play\.$/)
  expect(await app.call('players')).toEqual([])
})

test('a result is voided and restored, and two players merged, all in the club log', async ({
  app,
}) => {
  const { page } = app
  await app.call('addPlayers', { names: ['Anne'] })
  await setUpMatch(app, ['Ann', 'Bo'])
  await playMatchOut(app)
  await app.button('Review').click()
  await app.button(/^Void/).click()
  await app.button('Void it').click()
  await expect(app.button('Restore')).toBeVisible()
  expect(await app.call('leaderboard', { mode: 'singles', by: 'rating', period: 'all' })).toEqual(
    [],
  )
  await app.button('Restore').click()
  await app.button('Restore it').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await app.button('Players').click()
  await app.button(/^Ann \d/).click()
  await pick(app, 'Manage', 'Merge')
  await page.getByLabel('Player to keep').selectOption('Bo')
  await expect(page.getByRole('dialog')).toContainText('have shared a game')
  await page.getByLabel('Player to keep').selectOption('Anne')
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Anne')
  await expect(page.getByRole('table', { name: 'Head to head' })).toContainText('Bo')

  await app.button('History').click()
  await app.button('Club log').click()
  await expect(page.locator('td.wide')).toHaveText([
    /^Merged Ann into Anne/,
    /^Restored/,
    /^Voided/,
  ])
})

test('a shared leaderboard says what it was narrowed to', async ({ app }) => {
  await app.call('addResult', {
    winners: ['Ann'],
    losers: ['Bo'],
    format: 'set',
    score: '6-4',
    rated: true,
  })
  await app.visit('/leaderboards/wins')
  for (const name of ['Singles', 'This week']) await app.page.getByRole('radio', { name }).check()
  await app.share('Copy')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('Most wins, singles, this week')
})
