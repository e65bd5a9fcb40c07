import { expect, test } from './support/app'
import { player } from './support/season'

const fill = (part, pseudo?) =>
  part.evaluate((each, pseudo) => getComputedStyle(each, pseudo).backgroundColor, pseudo)

test('in forced colours, what is chosen, a switch, and the pieces of a run can be seen', async ({
  app,
}) => {
  const { page } = app
  const run = await app.call('startRun', { seats: [{ who: player('Ann'), hero: 'bea' }] })
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme })
    await app.visit('/leaderboards')
    const ground = (await fill(page.locator('body'))).match(/\d+/g).slice(0, 3)
    const standsOut = async (what, part, pseudo?) => {
      const [red, green, blue, alpha] = (await fill(part, pseudo)).match(/[\d.]+/g)
      expect
        .soft(alpha === '0' ? ground : [red, green, blue], `${what}, ${colorScheme}`)
        .not.toEqual(ground)
    }

    await standsOut('the room', page.getByRole('link', { name: 'Leaderboards' }))
    await standsOut('the tab', page.getByRole('link', { name: 'Wins', exact: true }))
    await standsOut('the choice', page.locator('label', { hasText: 'All time' }))
    const toggle = page.getByRole('switch')
    await standsOut("a switch's knob", toggle, '::before')
    await toggle.check()
    await standsOut('a switch that is on', toggle)

    await app.visit('/new/hero-run')
    await standsOut('the chosen card', page.locator('.card:has(:checked)').first())

    await app.visit(`/game/${run.id}`)
    const [cell, rectangle] = ['.cell', '.attack'].map((part) => page.locator(part).first())
    expect.soft(await fill(cell), 'a cell').not.toBe(await fill(rectangle))
    await standsOut('health', page.locator('[role=meter] .safe').first())
    const die = page.locator('[data-die]').first()
    await die.click()
    await expect.soft(die, 'the die in hand').not.toHaveCSS('box-shadow', 'none')
  }
})
