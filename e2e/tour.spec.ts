import { expectAccessible } from './support/access'
import { expect, test } from './support/app'
import { overflows } from './support/overflows'
import { playMatchOut } from './support/tennis'

test('the first rival is beaten, through a restart, and the second is met', async ({ app }) => {
  await app.resize(890, 416)
  await app.button(/^The Tour/).click()
  await app.page.getByRole('combobox', { name: 'Player 1', exact: true }).fill('Ann')
  await app.page.keyboard.press('Escape')
  await app.page.getByRole('switch', { name: 'Held dice' }).check()
  await expectAccessible(app, 'the Tour')
  await app.button('Play Old Mossback').click()
  const { id } = await app.game()

  await app.restart()
  await app.resize(890, 416)
  const { page } = app
  await app.button(/^The Tour/).click()
  await app.button('Continue the match').click()
  expect((await app.game()).id).toBe(id)
  await expect(page.locator('[data-court=tortoise]')).toBeVisible()

  await page.locator('[aria-busy=false] .shot.chosen:not([aria-disabled])').waitFor()
  await page.keyboard.press('h')
  await expect(page.getByRole('dialog')).toContainText('does not advance the Tour')
  await app.button('Cancel').click()
  expect((await app.game()).assisted).toBe(false)

  await playMatchOut(app)
  await expect(page.getByText('Next, at The Hothouse')).toBeVisible()
  expect(await overflows(page)).toEqual([])
  await expectAccessible(app, 'a win on the Tour')

  await app.button('Play Ditto').click()
  await expect(page.locator('[data-court=chameleon]')).toBeVisible()
  await app.visit('/tour')
  await expect(page.getByRole('radio', { name: 'Old Mossback, beaten' })).toBeVisible()
  await expect(page.getByRole('radio', { name: 'Ditto, next' })).toBeChecked()
  await app.visit(`/replay/${id}`)
  await expect(page.locator('[data-court=tortoise]')).toBeVisible()
  await expect(page.locator('.court [data-face=tortoise]')).toBeVisible()
  await app.visit('/players/1')
  await expect(page.getByRole('row', { name: /Old Mossback/ })).toBeVisible()
  await expect(page.getByText('1 of 8 rivals beaten')).toBeVisible()

  await app.visit('/')
  await expect(page.getByText('Next: Ditto')).toBeVisible()
  await page.keyboard.press('p')
  await expect(page.locator('[data-court=chameleon]')).toBeVisible()
  expect(await app.call('unfinishedCount')).toBe(1)
})

test('a known habit is on the cards, and the rival falls for it', async ({ app }) => {
  const { page } = app
  await app.resize(890, 416)
  const players = [{ name: 'Ann', style: 'baseliner' }]
  const start = () =>
    app.call('startTour', { rival: 'tortoise', players, held: false, format: 'tiebreak' })
  const { id: game, position, seats } = await start()
  await app.call('giveUp', { game, position, seat: seats.findIndex(({ rival }) => !rival) })
  await app.visit(`/game/${(await start()).id}`)

  const ready = page.locator('[aria-busy=false] .shot.chosen:not([aria-disabled])')
  await expect(ready).toContainText('Slice needs 13')
  while (!(await app.game()).board.fall?.fresh) {
    await app.press('Space')
    await ready.waitFor()
  }
  await expect(page.locator('.commentary')).toContainText('out comes the old Slice!')
  await expect(page.locator('[data-says]')).toBeVisible()
  expect(await overflows(page)).toEqual([])
})
