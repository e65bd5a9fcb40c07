import { expect, test } from './support/app'
import { dialog } from './support/events'

const picker = (app, name) => app.page.getByRole('combobox', { name, exact: true })
const players = async (app) => (await app.call('players')).map(({ name }) => name)

async function enter({ page }, text, ...keys) {
  await page.keyboard.type(text)
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key)
}

test('a seat takes the player or the computer that was meant, and a new name on purpose', async ({
  app,
}) => {
  const { page } = app
  await app.call('addPlayers', { names: ['Rajesh', 'Zoë', 'Samantha'] })
  await app.visit('/new/tennis')
  await page.getByRole('radio', { name: 'Doubles' }).check()
  await picker(app, 'Player 1').focus()
  await enter(app, 'Raj')
  await enter(app, 'Sam', 'ArrowDown')
  await expect(picker(app, 'Player 3')).toHaveAccessibleDescription('New')
  await enter(app, 'rookie')
  await page.keyboard.type('zoe')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await expect(page.getByRole('listbox')).toContainText('Who is it?')
  await page.getByRole('option', { name: 'Zoë' }).click()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  const { seats } = await app.game()
  expect(seats.map(({ name }) => name).sort()).toEqual(['Rajesh', 'Rookie', 'Sam', 'Zoë'])
  expect(await players(app)).toEqual(['Rajesh', 'Sam', 'Samantha', 'Zoë'])
})

test('a night and New player make no second player by a slip', async ({ app }) => {
  const { page } = app
  await app.call('addPlayers', { names: ['Rajesh'] })
  await app.button(/^Games night/).click()
  await picker(app, 'Name').focus()
  for (const name of ['Raj', 'Raj', 'Bo', 'Champion']) await enter(app, name)
  await expect(page.getByRole('option').first()).toContainText('cannot play here')
  await page.keyboard.press('Tab')
  await expect(picker(app, 'Name')).toHaveValue('')
  await expect(page.locator('.tiles label:has(:checked)')).toHaveText(['Rajesh', /^Bo\s*New$/])

  await app.visit('/players')
  await app.button('New player').click()
  await enter(app, 'Raj')
  await expect(dialog(app).getByRole('alert')).toContainText('already has Rajesh')
  expect(await players(app)).toEqual(['Rajesh'])
  await page.keyboard.press('Enter')
  await expect.poll(() => players(app)).toEqual(['Raj', 'Rajesh'])
})
