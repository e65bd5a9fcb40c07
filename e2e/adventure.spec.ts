import { expectAccessible } from './support/access'
import { clickMove, skipThrough, wonAdventure } from './support/adventure'
import { expect, test } from './support/app'
import { endRound, offers, placeByKeys, playRunOut, setUpRun } from './support/hero-run'
import { overflows } from './support/overflows'
import { LONG_NAMES, importRecords } from './support/records'

const swaps = (entry) => 'replace' in entry
const tip = (app) => app.page.getByRole('note')

/** Opens an Adventure that has been played up to the line of its log that `stop` picks. */
async function joinAt(app, folder, stop, further = 0) {
  const { entries, recordTo } = wonAdventure('bramble', (entries) => entries.some(stop))
  const length = entries.findIndex(stop)
  await importRecords(app, folder, [recordTo(length + further)])
  await app.button('Continue').click()
  await app.page.locator('[data-turn]').waitFor()
  return entries[length]
}

test('an Adventure is won by mouse, opens the next rank and fills the collection', async ({
  app,
}) => {
  const { page } = app
  const { seed, entries, moves } = wonAdventure('tock')
  await app.button(/^Hero Run/).click()
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked()
  await page.getByRole('radio', { name: 'Adventure' }).check()
  await expect(page.getByRole('radio', { name: 'Rank 2' })).toBeDisabled()
  await expectAccessible(app, 'set-up')
  await app.visit('/')
  await setUpRun(app, [['Ann', 'Tock']], seed, ['Adventure'])
  // Every act is played with the same controls, so the mouse sits out the last two.
  const firstAct = entries.findIndex(({ map }, line) => map && line > 0)
  for (const move of moves.slice(0, firstAct)) await clickMove(app, move)
  await skipThrough(app, await app.game(), moves.slice(firstAct, -1))
  await clickMove(app, moves.at(-1))

  const [{ bonus, relics, status }] = (await app.game()).board.seats
  expect(status).toBe('won')
  const card = page.getByRole('region', { name: 'Tock brings back the sun!' })
  await expect(card).toContainText(`Health bonus+${bonus}`)
  await expect(card).toContainText('You matched the computer')
  await expect(card.getByRole('list', { name: 'Relics' }).getByRole('listitem')).toHaveCount(
    relics.length,
  )
  const { untried } = await app.call('collection', { player: 1 })
  await expect(card).toContainText(untried.text)
  await expectAccessible(app, 'a win')

  await app.button('On to rank 2').click()
  await expect(page.getByRole('radio', { name: 'Rank 2' })).toBeChecked()
  await expect(page.getByRole('radio', { name: 'Rank 3' })).toBeDisabled()
  await page.getByRole('radio', { name: 'Wind Up' }).check()
  await expect(page.locator('.hero:has(:checked)')).toContainText('Wind Up')
  await page.getByRole('combobox', { name: 'Player 1', exact: true }).fill('Bo')
  await expect(page.getByRole('radio', { name: 'Rank 1' })).toBeChecked()
  await expect(page.getByRole('radio', { name: 'Wind Up' })).toBeDisabled()
  await expect(page.getByRole('radio', { name: 'Synchronise' })).toBeChecked()
  await page.getByRole('combobox', { name: 'Player 1', exact: true }).fill('Ann')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('radio', { name: 'Wind Up' })).toBeChecked()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await app.game()
  await app.press('1')
  await expect(page.locator('[data-part=power]')).toContainText('Wind Up')
  const [hardship] = (await app.game()).board.road.hardships
  await expect(page.getByRole('list', { name: "The rank's rules" })).toContainText(hardship.text)

  await app.visit('/players/1')
  await app.button('Collection').click()
  await expect(page.getByRole('img', { name: 'Won at rank 1' })).toHaveCount(1)
  await expect(page.getByText('Beaten', { exact: true })).toHaveCount(3)
  await expect(page.getByText('Wind Up: open')).toBeVisible()
  await expectAccessible(app, 'the collection')

  const [{ id: bo }] = await app.call('addPlayers', { names: ['Bo'] })
  await app.call('startRun', { seats: [{ who: { kind: 'guest' }, hero: 'pip' }] })
  await app.visit(`/players/${bo}/collection`)
  await page.reload()
  await app.button('Set out').click()
  await expect(page.getByRole('combobox', { name: 'Player 1', exact: true })).toHaveValue('Bo')
  await expect(page.getByRole('radio', { name: 'Adventure' })).toBeChecked()

  await app.visit('/history/1')
  const rounds = await app.call('runRounds', { game: 1 })
  await expect(page.getByRole('article')).toHaveCount(rounds.length)
  await expect(page.locator('article .stop')).toHaveCount(
    rounds.flatMap(({ stops }) => stops).length,
  )
  await expect(page.getByText('could have been avoided with')).toBeVisible()
  await expectAccessible(app, 'the review')
})

test('an Adventure is taught, resumed and lost by keyboard', async ({ app }) => {
  const { page } = app
  await setUpRun(app, [['Ann', 'Sorrel']], '', ['Adventure'])
  await expect(tip(app)).toContainText('Plan a route')
  await expectAccessible(app, 'a map')
  const { steps } = (await app.game()).board.map
  await page.getByRole('group', { name: 'Step 4' }).getByRole('button').last().click()
  await expect(page.locator('[data-part=boss]')).toContainText(steps[3].at(-1).name)
  const plain = steps[0].findIndex(({ villain }) => villain.grade === 'plain')
  const { traits } = steps[0][plain].villain
  await app.press(String(plain + 1))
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
  await app.page.keyboard.press('a')
  await expect(app.page.getByRole('dialog').getByRole('button', { name: /Visited/ })).toHaveCount(1)
  await expectAccessible(app, 'the map, from a fight')
  await app.page.keyboard.press('a')
  await expect(app.page.getByRole('dialog')).toBeHidden()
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
  const offered = before.board.stop.choices.find(({ move }) => move?.reward === reward).relic
  await offers(app).nth(reward).dblclick()
  await expect(page.getByRole('dialog')).toContainText(offered.text)
  await expectAccessible(app, 'a swap')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await app.game()).toEqual(before)

  // The offer's key is also a relic's, and a second tap of it gives that relic up no more than Enter does.
  const key = await offers(app).nth(reward).getAttribute('aria-keyshortcuts')
  await page.evaluate(async (key) => {
    for (const tap of [key, key].map(
      (key) => new KeyboardEvent('keydown', { key, bubbles: true }),
    )) {
      document.activeElement.dispatchEvent(tap)
      await new Promise(requestAnimationFrame)
    }
  }, key)
  expect(await app.game()).toEqual(before)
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
  const { reward, deal } = await joinAt(
    app,
    folder,
    ({ deal }, line, entries) => deal?.coming && !('replace' in entries[line]),
  )
  await app.move(async () => {
    await offers(app).nth(reward).click()
    await expect(page.locator('.curtain')).toContainText(deal.villain.name)
    await page.keyboard.press('e')
  })
  expect((await app.game()).board).toMatchObject({ phase: 'placing', round: 5 })
  const coming = page.getByRole('region', { name: 'The second attack' })
  const { trait, rectangles } = (await app.game()).board.coming
  await expect(coming).toContainText(trait.text)
  await expect(coming.locator('li > b')).toHaveText(rectangles.map(({ target }) => `${target}`))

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

test('a wager shows its chance, and its outcome outlasts a restart', async ({ app, folder }) => {
  const free = ({ wager, terms }) => wager && terms.length === 0
  await joinAt(app, folder, ({ stop }) => stop && free(stop.choices[0]), 1)
  const { wager } = (await app.game()).board.stop.choices[0]
  await expect(offers(app).first()).toContainText(`${Math.round(100 * wager.chance)}% chance`)
  await expectAccessible(app, 'an encounter')
  await app.press('1')
  await expect(app.page.getByRole('heading', { level: 2 })).toBeFocused()
  const { outcome } = (await app.game()).board.stop
  await app.restart()
  await app.button('Continue').click()
  const roll = app.page.locator('[data-wager]')
  await expect(roll).toContainText(outcome.text)
  await expect(roll.getByRole('img')).toHaveCount(outcome.dice.length)
  await expectAccessible(app, "a wager's outcome")
})

test('the pedlar is paid in score, and sells each thing once', async ({ app, folder }) => {
  await joinAt(app, folder, ({ stop }) => stop?.id === 'pedlar', 1)
  const { stop, seats } = (await app.game()).board
  const ware = stop.choices.findIndex(({ move, replaces }) => move && !replaces)
  await app.press(String(ware + 1))
  await expect(app.page.locator('.offer').nth(ware)).toContainText('Sold')
  await expect(app.page.locator('[data-score]')).toHaveText(
    `${seats[0].score - stop.choices[ware].price}`,
  )
  await expectAccessible(app, 'the pedlar')
  await app.press('w')
  expect((await app.game()).board.stop).toBeNull()
})

test('a run of the first edition goes on by its forks, and its seed is played again on them', async ({
  app,
}) => {
  const { page } = app
  const { seed, entries, moves } = wonAdventure('ember', undefined, ['Ann'], { edition: 1 })
  const seats = [{ who: { kind: 'player', name: 'Ann' }, hero: 'ember' }]
  const run = await app.call('startRun', { seats, rules: 'adventure', edition: 1, seed })
  const left = entries.findLastIndex(({ fork }) => fork)
  await skipThrough(app, run, moves.slice(0, left))
  await expect(page.getByRole('heading', { name: 'Round 11 of 12' })).toBeVisible()
  for (const move of moves.slice(left)) await clickMove(app, move)
  await app.button('Review').click()
  await expect(page.getByRole('article')).toHaveCount(12)
  await app.button('Play this seed again').click()
  await expect(page.getByRole('heading', { name: 'Round 1 of 12' })).toBeVisible()
  await expect(page.locator('.path').first()).toContainText(entries[0].fork.paths[0].name)
})

test("a race takes each player through the same map, and enters its rank's table", async ({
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
  test(`a race's last map, last boss and end fit ${width}×${height}`, async ({ app, folder }) => {
    const { entries, recordTo } = wonAdventure(
      'nox',
      (entries) => entries.some(swaps) && entries.some(({ stop }) => stop?.id === 'pedlar'),
      LONG_NAMES.slice(2),
    )
    const lengths = {
      'a map': entries.findLastIndex((entry) => 'path' in entry),
      'a first attack': entries.findLastIndex(({ deal }) => deal?.coming) + 1,
      'the pedlar': entries.findLastIndex(({ stop }) => stop?.id === 'pedlar') + 1,
      'a sixth relic': entries.findIndex(swaps),
      'the last boss': entries.length - 1,
    }
    await app.resize(width, height)
    await importRecords(app, folder, Object.values(lengths).map(recordTo))
    const games = await app.call('unfinishedGames')
    expect(games).toHaveLength(5)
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
