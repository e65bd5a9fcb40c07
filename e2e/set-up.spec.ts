import { expect, test } from './support/app'

const seat = (app, number) =>
  app.page.getByRole('combobox', { name: `Player ${number}`, exact: true })

test('set-up is as it was left, after a lesson, another page or a restart', async ({ app }) => {
  const { page } = app
  const oneSet = () => app.page.getByRole('radio', { name: /^One set/ })
  await app.visit('/new/tennis')
  await seat(app, 1).fill('Ann')
  await oneSet().check()
  await app.button('Learn held dice').click()
  await app.button('Skip').click()
  await expect(seat(app, 1)).toHaveValue('Ann')

  await app.visit('/new/hero-run')
  await page.getByText('More', { exact: true }).click()
  await page.getByLabel('Seed').fill('AAAA-0024')
  await seat(app, 1).fill('Bo')
  await app.visit('/tour')
  await page.getByPlaceholder('Your name').fill('Cy')
  await expect
    .poll(() => app.call('settings'))
    .toMatchObject({ lastTour: { players: [{ name: 'Cy' }] } })

  await app.restart()
  await app.visit('/tour')
  await expect(seat(app, 1)).toHaveValue('Cy')
  await app.visit('/new/hero-run')
  await expect(seat(app, 1)).toHaveValue('Bo')
  await expect(app.page.getByLabel('Seed')).toHaveValue('AAAA-0024')
  await app.visit('/new/tennis')
  await expect(oneSet()).toBeChecked()
  expect(await app.call('players')).toEqual([])
})

test("Enter in the last seat starts the match with a known player's name", async ({ app }) => {
  const { keyboard } = app.page
  await app.call('addPlayers', { names: ['Ann', 'Bo', 'Bob'] })
  await app.visit('/new/tennis?people=2')
  await seat(app, 2).pressSequentially('B')
  await expect(app.page.getByRole('option')).toHaveCount(3)
  await keyboard.press('Enter')
  // A name taken from the list is shown first.
  await expect(seat(app, 2)).toHaveValue('Bo')

  await seat(app, 1).focus()
  for (const name of ['Ann', 'bo']) {
    await keyboard.type(name)
    await expect(app.page.getByRole('option').first()).toBeVisible()
    await keyboard.press('Enter')
  }
  await expect(app.page.locator('[data-turn]')).toBeVisible()
  expect((await app.game()).seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Bo'])
})
