import { expectAccessible } from './support/access'
import { clickMove, wonAdventure } from './support/adventure'
import { expect, test } from './support/app'
import { endRound, placeByKeys, playRunOut, setUpRun } from './support/hero-run'
import { overflows } from './support/overflows'
import { LONG_NAMES, importRecords } from './support/records'

const swaps = (entry) => 'replace' in entry
const tip = (app) => app.page.getByRole('note')

/** Opens an Adventure that has been played up to the line of its log that `stop` picks. */
async function joinAt(app, folder, stop) {
  const { entries, recordTo } = wonAdventure('bramble', (entries) => entries.some(stop))
  const length = entries.findIndex(stop)
  await importRecords(app, folder, [recordTo(length)])
  await app.button('Continue').click()
  await app.page.locator('[data-turn]').waitFor()
  return entries[length]
}

test('an Adventure is won by mouse, opens the next rank and fills the collection', async ({
  app,
}) => {
  const { page } = app
  const { seed, moves } = wonAdventure('tock')
  await app.button(/^Hero Run/).click()
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked()
  await page.getByRole('radio', { name: 'Adventure' }).check()
  await expect(page.getByRole('radio', { name: 'Rank 2' })).toBeDisabled()
  await expectAccessible(app, 'set-up')
  await app.visit('/')
  await setUpRun(app, [['Ann', 'Tock']], seed, ['Adventure'])
  for (const move of moves) await clickMove(app, move)

  const [{ bonus, relics, status }] = (await app.game()).board.seats
  expect(status).toBe('won')
  const card = page.getByRole('region', { name: 'Tock brings back the sun!' })
  await expect(card).toContainText(`Health bonus+${bonus}`)
  await expect(card).toContainText('You matched the computer')
  await expect(card.getByRole('list', { name: 'Relics' }).getByRole('listitem')).toHaveCount(
    relics.length,
  )
  await expectAccessible(app, 'a win')

  await app.button('On to rank 2').click()
  await expect(page.getByRole('radio', { name: 'Rank 2' })).toBeChecked()
  await expect(page.getByRole('radio', { name: 'Rank 3' })).toBeDisabled()
  await page.getByRole('combobox', { name: 'Player 1', exact: true }).fill('Bo')
  await expect(page.getByRole('radio', { name: 'Rank 1' })).toBeChecked()

  await app.visit('/players/1')
  await app.button('Collection').click()
  await expect(page.getByRole('img', { name: 'Won at rank 1' })).toHaveCount(1)
  await expect(page.getByText('Beaten', { exact: true })).toHaveCount(3)
  await expect(page.getByText(relics[0].text)).toBeVisible()
  await expectAccessible(app, 'the collection')

  const [{ id: bo }] = await app.call('addPlayers', { names: ['Bo'] })
  await app.call('startRun', { seats: [{ who: { kind: 'guest' }, hero: 'pip' }] })
  await app.visit(`/players/${bo}/collection`)
  await page.reload()
  await app.button('Set out').click()
  await expect(page.getByRole('combobox', { name: 'Player 1', exact: true })).toHaveValue('Bo')
  await expect(page.getByRole('radio', { name: 'Adventure' })).toBeChecked()

  await app.visit('/history/1')
  await expect(page.getByRole('article')).toHaveCount(12)
  await expect(page.getByText('could have been avoided with')).toBeVisible()
  await expectAccessible(app, 'the review')
})

test('an Adventure is taught, resumed and lost by keyboard', async ({ app }) => {
  const { page } = app
  await setUpRun(app, [['Ann', 'Sorrel']], '', ['Adventure'])
  await expect(tip(app)).toContainText('The road forks')
  await expectAccessible(app, 'a fork')
  const [{ traits }] = (await app.game()).board.paths
  await app.press('1')
  await expect(tip(app)).toContainText('A trait')
  await expect(page.getByRole('list', { name: 'Traits' })).toContainText(traits[0].text)
  await expect(page.getByRole('status')).toContainText(traits[0].text)

  const { rectangles, power } = (await app.game()).board
  await page.keyboard.press('p')
  await expectAccessible(app, 'a power being aimed')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  for (const key of ['p', 'Enter']) await page.keyboard.press(key)
  await app.press('Enter')
  expect((await app.game()).board.rectangles).toMatchObject(power.uses[0].rectangles)

  await app.restart()
  await app.button('Continue').click()
  await expect(app.page.locator('[data-part=power]')).toContainText('Used')
  await app.press('u')
  expect((await app.game()).board.rectangles).toEqual(rectangles)
  await expect(tip(app)).toContainText('Your power')
  await endRound(app)
  await expectAccessible(app, 'rewards')

  await playRunOut(app, { idle: ['Ann'] })
  const [{ endedBy, rounds }] = (await app.game()).board.seats
  const card = app.page.getByRole('region', { name: 'Sorrel has fallen' })
  await expect(card).toContainText(`Fell to ${endedBy.name} in round ${rounds}`)
  await expect(card.locator('[aria-current=step]')).toHaveText(`Round ${rounds}: ${endedBy.name}`)
  await expectAccessible(app, 'a defeat')

  await app.page.keyboard.press('n')
  await expect(app.page.getByRole('heading', { name: /Tanglewood/ })).toBeFocused()
  await expect(tip(app)).toBeHidden()
})

test('a sixth relic asks which to leave, and can be thought better of', async ({ app, folder }) => {
  const { page } = app
  const { reward } = await joinAt(app, folder, swaps)
  const before = await app.game()
  const offered = before.board.offers[reward].relic
  await page.locator('.offer').nth(reward).dblclick()
  await expect(page.getByRole('dialog')).toContainText(offered.text)
  await expectAccessible(app, 'a swap')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await app.game()).toEqual(before)

  await page.keyboard.press(String(reward + 1))
  await app.press('4')
  const idsOf = ({ board }) => board.seats[0].relics.map(({ id }) => id)
  expect(idsOf(await app.game()).sort()).toEqual(idsOf(before).with(3, offered.id).sort())
})

test('a boss makes an entrance that a key skips, and a hint can be followed', async ({
  app,
  folder,
}) => {
  const { page } = app
  await app.set({ speed: 'normal' })
  const { reward, deal } = await joinAt(app, folder, ({ deal }) => deal?.villain.grade === 'boss')
  await app.move(async () => {
    await page.keyboard.press(String(reward + 1))
    await expect(page.locator('.curtain')).toContainText(deal.villain.name)
    await page.keyboard.press('e')
  })
  expect((await app.game()).board).toMatchObject({ phase: 'placing', round: 4 })

  await page.keyboard.press('h')
  await app.button('Show the hint').click()
  const [, damage, score] = (
    await page.getByRole('dialog', { name: /best play/ }).innerText()
  ).match(/(\d+) damage and (\d+)/)
  await app.button('Place the dice for me').click()
  await expect
    .poll(async () => (await app.game()).board.end)
    .toMatchObject({ damage: Number(damage), score: Number(score) })
})

test("a race takes each player through the same fork, and enters its rank's table", async ({
  app,
}) => {
  const { page } = app
  await setUpRun(
    app,
    [
      ['Ann', 'Bramble'],
      ['Bo', 'Pip'],
    ],
    '',
    ['Adventure'],
  )
  const paths = await page.getByRole('group', { name: 'Paths' }).innerText()
  await app.press('1')
  await placeByKeys(app)
  await endRound(app)
  await app.press('1')
  await expect(page.locator('[data-turn]')).toHaveText('Bo')
  expect(await page.getByRole('group', { name: 'Paths' }).innerText()).toBe(paths)
  await playRunOut(app, { idle: ['Ann', 'Bo'] })
  await app.button('Scores').click()
  await expect(page.getByRole('table', { name: 'Adventure, rank 1' })).toContainText('Ann')
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Classic')
  await expect(page.getByRole('table')).toBeHidden()
})

for (const [width, height] of [
  [890, 416],
  [1024, 640],
]) {
  test(`a race's last fork, last boss and end fit ${width}×${height}`, async ({ app, folder }) => {
    const { entries, recordTo } = wonAdventure(
      'nox',
      (entries) => entries.some(swaps),
      LONG_NAMES.slice(2),
    )
    const lengths = {
      'a fork': entries.findLastIndex(({ fork }) => fork) + 1,
      'a sixth relic': entries.findIndex(swaps),
      'the last boss': entries.length - 1,
    }
    await app.resize(width, height)
    await importRecords(app, folder, Object.values(lengths).map(recordTo))
    const games = await app.call('unfinishedGames')
    expect(games).toHaveLength(3)
    for (const { id } of games.toSorted((a, b) => a.id - b.id)) {
      await app.visit(`/game/${id}`)
      await app.page.reload()
      await app.page.locator('[data-turn]').waitFor()
      expect.soft(await overflows(app.page), Object.keys(lengths)[id - 1]).toEqual([])
    }
    await endRound(app)
    await app.page.locator('#end-title').waitFor()
    expect(await overflows(app.page)).toEqual([])
  })
}
