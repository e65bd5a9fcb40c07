import { join } from 'node:path'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { endRound, playRunOut, setUpRun } from './support/hero-run'
import { playMatchOut, setUpMatch } from './support/tennis'
import { pick } from './support/events'

/** Checks a screen once the heading or text that it is known by has appeared. */
async function check(app, text) {
  await app.page.getByText(text).first().waitFor()
  await expectAccessible(app, text)
}

async function checkDialog(app, key, name) {
  await app.page.keyboard.press(key)
  await app.page.getByRole('dialog', { name }).waitFor()
  await expectAccessible(app, name)
}

async function close(app) {
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
}

async function tour(app, pages) {
  for (const [path, text] of Object.entries(pages)) {
    await app.visit(path)
    await check(app, text)
  }
}

test('the screens of an empty club', async ({ app }) => {
  await check(app, 'The same dice for all')
  await checkDialog(app, 'd', 'Who is playing?')
  await close(app)
  await tour(app, {
    '/new/hero-run': 'Captain Marlow',
    '/leaderboards': 'Everyone who finishes',
    '/leaderboards/daily': 'Daily scores add up',
    '/history': 'Every finished game is kept',
    '/history/log': 'nothing changes unseen',
    '/history/file': 'Open a game file',
    '/settings': 'Look and sound',
    '/players': 'gets a page here',
  })
  await checkDialog(app, 'n', 'New player')
})

test('the screens of D20 Tennis, and of the club after it', async ({ app, folder }) => {
  const { page } = app
  await page.keyboard.press('l')
  await check(app, 'Rex is serving')
  await app.visit('/new/tennis')
  await check(app, 'Swings at anything')
  await page.getByRole('radio', { name: 'Singles' }).check()
  await page.getByText('More', { exact: true }).click()
  await page.getByRole('switch', { name: 'Styles' }).check()
  await app.button('Choose Player 1').click()
  await check(app, 'Rookie (computer)')
  await page.keyboard.press('Escape')
  await page.getByRole('switch', { name: 'Styles' }).uncheck()
  await app.visit('/')
  await setUpMatch(app, ['Ann', 'Bo', 'Cy', ''], 'Real dice')
  await app.move(() => page.keyboard.type('17'))
  await page.keyboard.press('b')
  await app.button('Ask anyway').click()
  await check(app, 'Chance of winning (estimate)')
  await checkDialog(app, '?', 'D20 Tennis')
  await close(app)
  await checkDialog(app, 'Escape', 'Paused')
  await checkDialog(app, 'g', 'Who retires?')
  await app.press('1')
  await check(app, 'Points won')
  await checkDialog(app, 'g', 'Put a name to it')
  await close(app)

  await app.visit('/')
  await setUpMatch(app, ['Ann', 'Bo'], 'The app rolls')
  await app.press('r')
  await check(app, 'needs 8')
  await playMatchOut(app)
  await page.keyboard.press('v')
  await check(app, 'Costliest choices')
  await checkDialog(app, 'x', 'Void this result?')
  await page.keyboard.press('y')
  await app.button(/^Restore/).click()
  await page.keyboard.press('y')
  await app.button(/^Void/).waitFor()
  await page.keyboard.press('l')
  await check(app, 'Move 0 of')

  await tour(app, {
    '/leaderboards': 'Played',
    '/leaderboards/ratings': 'Change',
    '/history': 'Real dice',
    '/history/log': 'Restored',
    '/history/dice': 'd20',
    '/players': '2 matches',
    '/players/1': 'Shot choices',
  })
  await pick(app, 'Manage', 'Merge')
  await check(app, 'Merge two players')
  await close(app)

  await app.pickFile(join(folder, 'games.json'))
  await app.call('exportGames', {})
  await app.visit('/history')
  await app.button('Open or import').click()
  await check(app, 'already in the club')
})

test('the screens of Hero Run', async ({ app }) => {
  const { page } = app
  await page.keyboard.press('r')
  await check(app, 'Block the attack')
  await checkDialog(app, '?', 'Hero Run')
  await close(app)
  await endRound(app)
  await check(app, 'Choose a reward')

  await app.visit('/')
  await setUpRun(app, [['Ann', 'Queen Bea']])
  await playRunOut(app)
  await check(app, '1st in the high scores')
  await page.keyboard.press('v')
  await check(app, 'Par is')
  await page.keyboard.press('l')
  await check(app, 'Move 0 of')
  await tour(app, { '/leaderboards/scores': 'Rounds', '/': 'Classic high scores' })

  await setUpRun(app, [
    ['Ann', 'Queen Bea'],
    ['Bo', 'Nox'],
  ])
  await page.locator('[data-die]').first().click()
  await check(app, 'on a lit rectangle')
  await checkDialog(app, 'h', 'Take a hint?')
  await checkDialog(app, 'y', 'The best play')
  await close(app)
  await app.visit('/')
  await check(app, 'Ann v Bo')
  await app.button('Continue').click()
  await playRunOut(app, { idle: ['Ann', 'Bo'] })
  await check(app, 'Race again')
})
