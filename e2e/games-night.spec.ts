import { playOn } from '../src-main/testing/play'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'

const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

/** Serves by hand, and plays the rest over the bridge. */
async function playMatch(app) {
  await app.page.locator('[data-turn]').waitFor()
  await app.press('Space')
  const game = await playOn(app, await app.game())
  await app.page.reload()
  await app.page.locator('#end-title').waitFor()
  return game
}

const namesIn = ({ seats }) => seats.map(({ name }) => name)

test('a night of seven has a latecomer, a restart, a final and a ceremony', async ({ app }) => {
  test.slow()
  await app.call('addPlayers', { names: SIX })
  await app.button(/^Games night/).click()
  for (const name of SIX) await app.page.getByRole('checkbox', { name }).check()
  await app.page.getByRole('radio', { name: '½ h', exact: true }).check()
  await expect(app.page.getByText('6 people, doubles')).toBeVisible()
  await expectAccessible(app, 'set-up')
  await app.button('Start the night').click()
  const first = await playMatch(app)

  await app.button(/^Next:/).click()
  await expect(app.page.locator('#end-title')).toBeHidden()
  const second = await playMatch(app)
  expect(new Set([...namesIn(first), ...namesIn(second)]).size).toBe(6)
  await app.button(/^Table/).click()

  await app.button('Arrival').click()
  await app.page.getByRole('combobox', { name: 'Name' }).fill('Gus')
  await app.page.keyboard.press('Enter')
  const rows = () => app.page.getByRole('table', { name: 'The table' }).locator('tbody tr')
  await expect(rows()).toHaveCount(7)
  const onCourt = () => app.page.getByRole('region', { name: 'On court' })
  await onCourt().getByRole('button', { name: /^Swap/ }).first().click()
  await app.page.getByRole('menuitem', { name: 'Swap for Gus' }).click()
  await expect(onCourt()).toContainText('Gus')
  await expectAccessible(app, 'the night')

  const before = await rows().allTextContents()
  await app.restart()
  await app.button(/^Back to the night/).click()
  await expect(rows()).toHaveText(before)
  await app.page.keyboard.press('p')
  expect(namesIn(await playMatch(app))).toContain('Gus')

  await app.passTime(30 * 60_000)
  await app.page.reload()
  await app.button('Closing time').click()
  await expect(app.page.getByText(/more match(es)? would finish this round of turns/)).toBeVisible()
  await expectAccessible(app, 'closing time')
  await app.button('Stop').click()
  await app.button('Play the final').click()
  await app.page
    .getByRole('region', { name: 'The final' })
    .getByText('Play', { exact: true })
    .click()
  const final = await playMatch(app)
  const winner = final.seats.find(({ place }) => place === 1).name
  expect(final.mode).toBe('singles')

  await app.button('On to the ceremony').click()
  await expect(app.page.getByRole('heading', { name: `${winner} wins the night` })).toBeVisible()
  await expect(app.page.getByRole('region', { name: 'Awards' })).toContainText('Longest rally')
  await expectAccessible(app, 'the ceremony')
  await app.page.keyboard.press('Escape')
  await expect(app.page.locator('.way', { hasText: 'Holds the title' })).toContainText(winner)
})
