import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { workbookOf } from '../src-main/files/workbook'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { dialog, setUp } from './support/events'
import { dropFile, paste } from './support/paste'

const players = async (app) => (await app.call('players')).map(({ name }) => name)

test('the grid asks what is not plain, and follows its ticks and edits', async ({ app }) => {
  const { page } = app
  await app.call('addPlayers', { names: ['Léa Fontaine'] })
  await app.button('Players').click()
  await expect(app.button('Paste a list')).toBeVisible()
  await paste(app, 'Roy, Mia\nNair, Raj\nFont, Léa\nAsh, Tmo')
  await expect(app.button('Add them')).toBeDisabled()
  await app.button('Last name, first name').click()
  await expect(dialog(app).getByRole('status')).toContainText('Who is Léa Font?')
  await expectAccessible(app, 'the grid')
  await app.button('Léa Font is someone new').click()
  await page.getByRole('checkbox', { name: 'Nair, Raj' }).uncheck()
  await page.getByRole('textbox', { name: 'Row 4, column 2' }).fill('Tom')
  await app.button('Add 3 names').click()
  await expect(dialog(app)).toBeHidden()
  expect(await players(app)).toEqual(['Léa Font', 'Léa Fontaine', 'Mia Roy', 'Tom Ash'])

  await paste(app, 'Somebody\n'.repeat(1001))
  await expect(dialog(app).getByRole('alert')).toContainText('1,000 rows')
})

test('an event takes a dropped file, a chosen workbook and a typed list', async ({
  app,
  folder,
}) => {
  const { page } = app
  await setUp(app, [], 'Doubles')
  await dropFile(app, 'pairs.csv', Buffer.from('Name;Partner\r\nMia;Zoë\r\nRaj;TBC', 'latin1'))
  await app.button('Add 1 pair and 1 alone').click()
  await expect(page.getByRole('alert')).toHaveText('')

  const path = join(folder, 'club.xlsx')
  const notes = { name: 'Notes', rows: [['Bring dice']] }
  const rows = [
    ['Name', 'Friend'],
    ['Al', 'Rookie'],
  ]
  writeFileSync(path, await workbookOf([notes, { name: 'Pairs', rows }]))
  await app.button('Paste a list').click()
  const choosing = page.waitForEvent('filechooser')
  await app.button('Open a file').click()
  await (await choosing).setFiles(path)
  await page.getByRole('combobox', { name: 'Column 2' }).selectOption('Partner')
  await app.button('Add 1 pair').click()

  await page.getByRole('combobox', { name: 'Entrant', exact: true }).fill('Cy & Di')
  await page.keyboard.press('Enter')
  await expect(app.button('Add 1 pair')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Entered' }).getByRole('listitem')).toContainText([
    'Mia & Zoë',
    'Al & Rookie (computer)',
    'Cy & Di',
    'Raj needs a partner',
  ])
})
