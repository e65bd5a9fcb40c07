import { expect, test } from './support/app'
import { endRound, placeByKeys, playRunOut } from './support/hero-run'
import { playMatchOut } from './support/tennis'

// No test here touches the mouse, and each checks that no move leaves the focus nowhere.
test.beforeEach(async ({ app }) => {
  const press = app.press.bind(app)
  app.press = async (key) => {
    await press(key)
    await expect(app.page.locator(':focus-visible'), `focus after ${key}`).toHaveCount(1)
  }
  await app.button(/^D20 Tennis/).waitFor()
})

const lessonIs = (app, title) =>
  expect(app.page.getByRole('region', { name: 'Lesson' }).getByRole('heading')).toHaveText(title)

test('the tennis lesson, then a match', async ({ app }) => {
  const { keyboard } = app.page
  await keyboard.press('l')
  await lessonIs(app, 'Serve')
  await app.press('e')
  await lessonIs(app, 'Return')
  await app.press('w')
  await lessonIs(app, 'Spend power')
  await keyboard.press('c')
  await app.press('r')
  await lessonIs(app, 'Or attack with it')
  await keyboard.press('p')
  await app.press('q')
  await lessonIs(app, 'Keep it quick')
  await app.press('Space')
  await lessonIs(app, 'That is a point')

  await keyboard.press('s')
  await app.page.getByRole('radio', { name: 'Doubles' }).waitFor()
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'Tab']) await keyboard.press(key)
  await keyboard.type('Ann')
  for (let seat = 0; seat < 4; seat++) await keyboard.press('Enter')
  expect((await app.game()).seats.map(({ name }) => name).sort()).toEqual([
    'Ann',
    'Guest 1',
    'Guest 2',
    'Guest 3',
  ])

  await app.page.locator('[data-turn]').waitFor()
  await keyboard.press('?')
  await expect(app.page.getByRole('dialog', { name: 'D20 Tennis' })).toContainText(
    'Calm in the Storm',
  )
  await keyboard.press('Escape')
  await playMatchOut(app)
  await keyboard.press('Escape')
  await expect(app.page.getByText('Won 0, lost 1')).toBeVisible()
  await expect(app.button('Continue')).toHaveCount(0)
})

test('the Hero Run lesson, then a run', async ({ app }) => {
  const { keyboard } = app.page
  await keyboard.press('r')
  await lessonIs(app, 'Block the attack')
  await placeByKeys(app)
  await lessonIs(app, 'Use the bucket')
  for (const key of ['b', '6']) await keyboard.press(key)
  await app.press('5')
  await lessonIs(app, 'Black goes anywhere')
  await placeByKeys(app)
  await lessonIs(app, 'End the round')
  await expect(app.button(/^End round/)).toContainText('A perfect block')
  await endRound(app)
  await lessonIs(app, 'Take a reward')
  await app.press('2')
  await lessonIs(app, 'That is a round')

  await keyboard.press('s')
  await app.page.getByRole('radio', { name: 'Bramble' }).waitFor()
  await keyboard.press('Enter')
  await app.page.locator('[data-die]').first().waitFor()
  await playRunOut(app)
  await keyboard.press('s')
  await expect(app.page.getByRole('table', { name: 'High scores' })).toContainText('Bramble')
})

test('settings are remembered', async ({ app }) => {
  const { keyboard } = app.page
  await keyboard.press('6')
  await app.page.getByRole('radio', { name: 'Light' }).waitFor()
  const theme = app.page.getByRole('radio', { name: 'Dark' })
  while (!(await theme.evaluate((radio) => radio.matches(':focus')))) await keyboard.press('Tab')
  for (const key of 'ArrowRight Tab ArrowRight Tab ArrowLeft Tab ArrowLeft Tab Tab Space'.split(
    ' ',
  ))
    await keyboard.press(key)
  const chosen = {
    theme: 'light',
    textSize: 'large',
    speed: 'fast',
    volume: 55,
    showChances: false,
  }
  await expect.poll(() => app.call('settings')).toMatchObject(chosen)

  await app.restart()
  await expect(app.page.locator('body')).toHaveCSS('background-color', 'rgb(232, 223, 194)')
  await app.page.keyboard.press('l')
  await expect(app.button(/^Serve 5/)).not.toContainText('%')
})
