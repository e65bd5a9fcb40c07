import { eventPlan } from '../src-main/testing/play'
import { expect, test } from './support/app'
import { onWindow } from './support/desktop'
import { plugIn } from './support/pads'
import { setUpMatch } from './support/tennis'

const MINUTE = 60_000

/** Blockers are numbered from 0, in the order that they are started. */
const expectAwake = (app, awake) =>
  expect
    .poll(() =>
      app.electron.evaluate(
        ({ powerSaveBlocker }) =>
          [...Array(50).keys()].filter((id) => powerSaveBlocker.isStarted(id)).length,
      ),
    )
    .toBe(awake ? 1 : 0)

test('the display stays awake for a game that is showing and in use, and no longer', async ({
  app,
}) => {
  const { page } = app
  await page.clock.install()
  await page.keyboard.press('Shift')
  await expectAwake(app, false)
  await setUpMatch(app, ['Ann', 'Bo'], 'One set')
  await expectAwake(app, true)

  await page.clock.fastForward(29 * MINUTE)
  await app.press('Space')
  await page.clock.fastForward(29 * MINUTE)
  await app.game()
  await expectAwake(app, true)
  await page.clock.fastForward(2 * MINUTE)
  await expectAwake(app, false)
  await app.press('Space')
  await expectAwake(app, true)

  await onWindow(app, 'hide')
  await expectAwake(app, false)
  await onWindow(app, 'show')
  await expectAwake(app, true)

  await page.reload()
  await app.game()
  await expectAwake(app, false)
  await (await plugIn(app)).move('A')
  await expectAwake(app, true)
  await app.visit('/')
  await expectAwake(app, false)
})

test('a night’s screen keeps the display awake, until its page crashes', async ({ app }) => {
  const plan = eventPlan('games-night', ['Ann', 'Bo', 'Cy'])
  await app.visit(`/events/${await app.call('createEvent', plan)}`)
  await app.page.getByRole('heading', { name: plan.name }).click()
  await expectAwake(app, true)
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.forcefullyCrashRenderer(),
  )
  await expectAwake(app, false)
})

test('on a big screen, the turn, its number and the score are the largest type', async ({
  app,
}) => {
  await app.resize(1920, 1080)
  await setUpMatch(app, ['Ann', 'Bo', 'Cyrus', 'Di'], 'One set', 'Real dice')
  await app.move(() => app.page.keyboard.type('20'))
  const largest = await app.page.locator('.tennis :not(.unseen, svg *)').evaluateAll((all) =>
    all
      .filter((each) => each.children.length === 0 && each.textContent.trim())
      .map((each) => [each.textContent, parseFloat(getComputedStyle(each).fontSize)])
      .sort((a, b) => b[1] - a[1]),
  )
  expect(largest.slice(0, 4).map(([text]) => text)).toEqual(['8', 'Bo', '0', '0'])
  expect(largest[3][1]).toBeGreaterThan(80)

  // Ann has just served, and earned the power that sets her apart from Cyrus.
  const aimed = app.page.locator('.shot.chosen .aimed')
  await expect(aimed).toHaveText('Cyrus: needs 6')
  await app.page.keyboard.press('a')
  await expect(aimed).toHaveText('Ann: 2 with Calm')
})
