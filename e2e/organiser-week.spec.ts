import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readWorkbook } from '../src-main/testing/workbook'
import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { dialog, pick, radio, results, rungs, setUp, start } from './support/events'
import { paste } from './support/paste'

const AWKWARD = ['=1+1', '6-4', '12:30', 'May 5', '007', '<b>']
const NAMES = [...AWKWARD, 'Mia Roy', 'Raj', 'Léa', 'Tom', 'Uma', 'Kit', 'Noor', 'Eli']
const CELLS = `Spring ladder\t\t\r\n\r\nRank\tName\tTeam\r\n${NAMES.map((name, index) => `${index + 1}\t${name}\tSales\r\n`).join('')}`

test('names come in from a spreadsheet, and the cup goes out each way', async ({ app, folder }) => {
  const { page, electron } = app
  await setUp(app, [], 'Challenge ladder')
  await radio(app, 'At random').check()
  await page.getByRole('combobox', { name: 'Entrant', exact: true }).focus()
  await paste(app, CELLS)
  await expect(dialog(app).getByRole('status')).toHaveText('14 new, 2 left out')
  await expectAccessible(app, 'a pasted list')
  await page.getByRole('switch', { name: 'Seed them in this order' }).check()
  await app.button('Add 14 names').click()
  await start(app)
  await expect(rungs(app)).toContainText(NAMES)

  await app.button('Challenge as 6-4').click()
  await page.keyboard.press('1')
  await expect(page.locator('[data-next]')).toBeFocused()
  await page.keyboard.press('r')
  await dialog(app).getByRole('textbox').fill('2/4')
  await app.button('6-4 won 4-2').click()
  await expect(dialog(app)).toContainText('6-4 beat =1+1 4-2 on points')
  await expectAccessible(app, 'a score as it was understood')
  await page.keyboard.press('Enter')
  await expect(results(app)).toContainText(['6-4 beat =1+1 4-2 on points'])

  await pick(app, 'More for this event', 'Seed a new event')
  await app.button('Seed them').click()
  await radio(app, 'Knockout').check()
  await page.getByLabel('Name of the event').fill('Friday cup')
  await start(app)
  await page.keyboard.press('j')
  await expect(dialog(app)).toBeVisible()
  await paste(app, '1. Zed\n2. raj')
  await expect(page.getByRole('table', { name: 'The list' })).toContainText('Already in')
  await app.button('Add 1 name').click()
  await expect(dialog(app)).toHaveCount(0)
  await pick(app, 'More for Tom', 'Replace Tom')
  await dialog(app).getByRole('combobox').fill('Ivy')
  await page.keyboard.press('Enter')
  await expect(app.button('More for Ivy')).toBeVisible()

  async function saved(way, name) {
    await app.pickFile(join(folder, name))
    await app.share(way, 'Bracket')
    await expect(page.getByRole('alert')).toHaveText(`Saved ${name}.`)
    return readFileSync(join(folder, name))
  }
  const { Bracket } = readWorkbook(await saved('Save as spreadsheet', 'cup.xlsx'))
  const drawn = Bracket.slice(1, 9).flatMap((row) =>
    row.filter((cell) => cell !== Number(cell)).slice(1, 3),
  )
  expect(drawn[0]).toBe('6-4')
  expect(drawn.toSorted()).toEqual(
    [...NAMES.with(NAMES.indexOf('Tom'), 'Ivy'), 'Zed', 'Bye'].sort(),
  )

  const csv = `${await saved('Save as CSV', 'cup.csv')}`
  for (const name of AWKWARD.slice(0, -1)) expect(csv).toContain(`,'${name},`)

  const png = await saved('Save as picture', 'cup.png')
  expect(png.toString('latin1', 1, 4)).toBe('PNG')
  expect(png.readUInt32BE(20)).toBeGreaterThan(2 * 8 * 67)

  // By keyboard: Copy is the first way, and so the sixth item from the end.
  await page.keyboard.press('s')
  await expect(page.getByRole('menu')).toBeVisible()
  await expectAccessible(app, 'the Share menu')
  await page.keyboard.press('End')
  await expect(page.getByRole('menuitem', { name: 'Save as CSV' })).toBeFocused()
  for (const way of ['Save as spreadsheet', 'Print', 'Save as PDF', 'Save as picture', 'Copy']) {
    await page.keyboard.press('ArrowUp')
    await expect(page.getByRole('menuitem', { name: way })).toBeFocused()
  }
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Copied')
  const pasted = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('paste', ({ clipboardData }) =>
          resolve(['text/html', 'text/plain'].map((type) => clipboardData.getData(type))),
        ),
      ),
  )
  // Calls run in order, so the listener is in place after this one.
  await page.evaluate(() => {})
  await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.paste(),
  )
  const [html, text] = await pasted
  expect(html).toMatch(/<td [^>]*mso-number-format[^>]*>=1\+1<\/td>/)
  expect(html).not.toContain('<b>')
  expect(text).toMatch(/^Friday cup: Bracket\r?\n/)
  expect(text).toMatch(/Match \d+: <b> v Uma/)

  await app.pickFile(join(folder, 'bracket.pdf'))
  await app.share('Save as PDF')
  await expect(page.getByRole('alert').last()).toHaveText('Saved bracket.pdf.')
  const pdf = readFileSync(join(folder, 'bracket.pdf'), 'latin1')
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1)
  // Its outline is made from the headings on its pages.
  const outline = [...pdf.matchAll(/\/Title \((.*)\)\n\/Dest/g)].map(([, title]) => title)
  expect(outline.sort()).toEqual(['Bracket', 'Friday cup'])
  await expect(page.locator('.printed')).toHaveCount(0)
})
