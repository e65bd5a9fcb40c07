import { eventPlan, playOn } from '../src-main/testing/play'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { overflows } from './support/overflows'

async function openNight(app, people, choices = {}) {
  const names = Array.from({ length: people }, (_, index) => `Player ${index + 1}`)
  const plan = eventPlan('games-night', names)
  const terms = { ...plan.terms, mode: 'doubles', format: 'tiebreak', ...choices }
  const event = await app.call('createEvent', { ...plan, terms })
  await app.visit(`/events/${event}`)
  await app.page.getByRole('region', { name: 'On court' }).waitFor()
  await app.page.keyboard.press('p')
  await stand(app).waitFor()
  return event
}

const stand = (app) => app.page.getByRole('region', { name: 'Backing' })
const pressed = (app) => stand(app).getByRole('button', { pressed: true })

test('fourteen sitters each back with one input, and the end card says who was right', async ({
  app,
}) => {
  await app.resize(910, 480)
  const event = await openNight(app, 16, { mode: 'singles' })
  await expect(app.page.getByRole('region', { name: 'The night' })).toContainText(
    /Match 1.*A win puts Player \d+ top.*Next/,
  )
  await app.page.keyboard.press('s')
  await app.page.keyboard.press('Shift+O')
  await stand(app).getByRole('button').nth(3).click()
  await expect(pressed(app)).toHaveCount(3)
  await expect(stand(app).locator(':focus')).toHaveCount(0)
  expect(await overflows(app.page)).toEqual([])
  await expectAccessible(app, 'backing')
  const cap = stand(app).locator('kbd').last()
  expect(await cap.evaluate((cap) => parseFloat(getComputedStyle(cap).fontSize))).toBeGreaterThan(
    11,
  )

  const game = await app.game()
  const { sitters, people } = await app.call('courtside', { event, game: game.id })
  expect(sitters.map(({ backs }) => backs)).toEqual([0, 1, ...Array(11).fill(null), 1])
  await app.restart()
  const { winner } = (await playOn(app, game)).board
  await app.visit(`/game/${game.id}`)
  const [right, wrong] = [winner, 1 - winner].map((side) => people[sitters[side].entrant].name)
  await expect(app.page.getByRole('list', { name: 'Backers' }).getByRole('listitem')).toContainText(
    [`Called it: ${right}`, `Got it wrong: ${wrong}`],
  )
})

test('one control fills the screen, and follows the menu out of it', async ({ app }) => {
  await app.visit(
    `/events/${await app.call('createEvent', eventPlan('games-night', ['Ann', 'Bo']))}`,
  )
  await app.button('Full screen').click()
  await expect(app.button('Window')).toBeVisible()
  const was = await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    const full = window.isFullScreen()
    window.setFullScreen(false)
    return full
  })
  expect(was).toBe(true)
  await expect(app.button('Full screen')).toBeVisible()
})

test('Space still plays the stroke after a call made with Tab and Enter', async ({ app }) => {
  await openNight(app, 5)
  await stand(app).getByRole('button').first().focus()
  for (const key of ['Tab', 'Enter']) await app.page.keyboard.press(key)
  await app.press('Space')
  expect(await app.game()).toMatchObject({ moves: 1 })
  await expect(stand(app).locator('.backs.side-1')).toHaveCount(1)
})

test('a backer neither hurries a roll nor learns it early', async ({ app }) => {
  await app.set({ speed: 'normal' })
  await openNight(app, 6)
  // The die hangs in the air until the test lets it go.
  await app.page.evaluate(() => {
    const { animate } = Element.prototype
    Element.prototype.animate = function (...how) {
      const animation = animate.apply(this, how)
      if (this.matches('[data-part=die]')) animation.pause()
      return animation
    }
  })
  await app.page.keyboard.press('Space')
  await app.page.locator('[data-part=die]').waitFor()
  await playOn(app, await app.game(), 20)
  await app.page.keyboard.press('s')
  await stand(app).getByRole('button').last().click()
  await expect(pressed(app)).toHaveCount(2)
  await expect(app.page.locator('.game-screen')).toHaveAttribute('aria-busy', 'true')
  await expect(app.page.getByText(/too late/)).toHaveCount(0)

  await app.page.keyboard.press('Space')
  await expect(app.page.getByText(/too late/).first()).toBeVisible()
  await expect(stand(app).getByRole('button')).toHaveCount(0)
  await expect(stand(app)).toHaveCSS('height', '0px')
  await expect(stand(app).getByRole('listitem').first()).toBeVisible()
})
