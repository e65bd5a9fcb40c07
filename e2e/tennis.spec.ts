import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { WORKED_EXAMPLE } from '../src-main/rules/tennis/testing/matches'
import { App, expect, test } from './support/app'
import { overflows } from './support/overflows'
import { playMatchOut, points, setUpMatch } from './support/tennis'
import { pick } from './support/events'

const rowsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText)))

test('a first-time player can put a name to the game, and set-up then offers it', async ({
  app,
}) => {
  const { page } = app
  await app.button(/^Two/).click()
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await app.move(() => app.button(/^Serve 5/).click())
  await expect(page.getByRole('img', { name: /^Rolled \d+/ })).toBeVisible()

  await playMatchOut(app)
  await app.button('Put a name to it').click()
  await page.getByRole('combobox', { name: 'Guest 1' }).fill('<b>"Zoë" 100%</b>')
  await app.button('Save').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.button('Home').click()
  await app.button('Leaderboards').click()
  await expect(page.getByRole('table')).toContainText('<b>"Zoë" 100%</b>')
  await app.visit('/new/tennis')
  await expect(page.getByRole('combobox', { name: 'Player 1', exact: true })).toHaveValue(
    '<b>"Zoë" 100%</b>',
  )
})

test('the worked example, with real dice and a slip undone', async ({ app }) => {
  const { page } = app
  await setUpMatch(app, ['Ann', 'Bo'], 'Basic', 'Real dice')
  const needs = [8, 11, 8, 5, 6, 16, 18]
  const after = [
    ['0', '0'],
    ['0', '0'],
    ['0', '15'],
    ['15', '15'],
    ['15', '15'],
    ['15', '15'],
    ['15', '30'],
  ]

  for (const [index, { serve, shot, roll }] of WORKED_EXAMPLE.entries()) {
    const card = app.button(new RegExp(`^${shot ?? `Serve ${serve}`}`, 'i'))
    await expect(card).toContainText(`${needs[index]} or more`)
    await card.click()
    await app.move(() => page.keyboard.type(String(roll)))
    await expect(points(app)).toHaveText(after[index])
  }
  await expect(page.locator('.commentary')).toHaveText(
    'Ann needs 18 and rolls 7: the Slice goes into the net. Point to Bo.',
  )

  await page.keyboard.type('25')
  await expect(page.getByRole('alert')).toHaveText('A d20 rolls 1 to 20, not 25.')
  await app.press('u')
  await expect(points(app)).toHaveText(['15', '15'])
  await expect(page.locator('[data-turn]')).toContainText('Annto return')
})

test('four friends play doubles under the advanced rules, onto the leaderboard', async ({
  app,
}) => {
  const { page } = app
  await setUpMatch(app, ['Ann', 'Bo', 'Cy', 'Di'], 'Short set')
  let game = await app.game()
  const used = new Set()

  while (!game.over) {
    const { turn, ball, power } = game.board
    const before = power[turn.seat]
    if (ball && used.size < 3) {
      const aim = (turn.usual.aim + 2) % 4
      const effect = before > 0 ? (used.has('calm') ? 'press' : 'calm') : undefined
      await app.button(`Aim at ${game.seats[aim].name}`).click()
      if (effect) await page.keyboard.press(effect[0])
      await app.move(() => app.button(/^Topspin/).click())
      game = await app.game()
      expect(game.board.latest[0].stroke).toMatchObject({
        shot: 'topspin',
        aim,
        ...(effect && { [effect]: true }),
      })
      used.add(effect)
    } else {
      await app.press('Space')
      game = await app.game()
    }
  }

  expect(used).toEqual(new Set([undefined, 'calm', 'press']))
  const winners = ['Ann', 'Cy']
  const losers = ['Bo', 'Di']
  await expect(page.locator('#end-title')).toHaveText(`${winners.join(' & ')} win`)
  await expect(page.getByRole('row', { name: /Doubles ratings/ })).toContainText('1516 (+16)')

  await app.button('Rematch').click()
  await expect(page.locator('[data-turn]')).toContainText('Boto serve')

  await app.restart()
  await app.button('Leaderboards').click()
  await expect
    .poll(() => rowsOf(app.page.getByRole('table')))
    .toEqual([
      ...winners.map((name) => ['1', name, '1', '1', '0']),
      ...losers.map((name) => ['3', name, '1', '0', '1']),
    ])
  await app.button('History').click()
  await expect(app.page.getByRole('table')).toContainText(
    `${winners.join(' & ')} beat ${losers.join(' & ')}`,
  )
})

test('a kill mid-rally loses nothing, and the dice to come are the same', async ({
  app,
  folder,
}) => {
  await setUpMatch(app, ['Ann', 'Bo'], 'One set')
  let before
  do {
    await app.press('Space')
    before = await app.game()
  } while (before.moves < 6 || !before.board.ball)
  const screen = await app.page.locator('main').innerText()
  await app.kill()
  // The club alone: Chromium's own files hold its lock, and on Windows may still be open.
  for (const name of readdirSync(app.profile).filter((name) => name.includes('.sqlite')))
    cpSync(join(app.profile, name), join(folder, 'twin', name))

  async function carryOn(copy) {
    await copy.button('Continue').click()
    expect(await copy.game()).toEqual(before)
    await expect(copy.page.locator('main')).toHaveText(screen, { useInnerText: true })
    const rolls = []
    while (rolls.length < 8) {
      await copy.press('Space')
      rolls.push((await copy.game()).board.latest[0].roll)
    }
    return rolls
  }

  const twin = await new App(join(folder, 'twin')).launch()
  const twinRolls = await carryOn(twin)
  await twin.quit()
  expect(await carryOn(await app.launch())).toEqual(twinRolls)
})

test('a double click or a held key plays once, and the score waits for the die', async ({
  app,
}) => {
  const { page } = app
  await setUpMatch(app, ['', ''], 'One set')
  await app.move(() => app.button(/^Serve 5/).dblclick())
  expect((await app.game()).moves).toBe(1)

  await app.move(() => page.keyboard.down('Space'))
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Space')
  await page.keyboard.up('Space')
  expect((await app.game()).moves).toBe(2)

  await app.set({ speed: 'normal' })
  await page.locator('.shot').first().waitFor()
  // Watched from inside the page, so that the check does not depend on catching the die in the air.
  await page.evaluate(() => {
    const board = () =>
      ['.scoreboard', '[data-turn]', '.kit']
        .map((part) => document.querySelector(part).textContent)
        .join()
    const before = board()
    window.whileRolling = []
    new MutationObserver(() => {
      if (document.querySelector('[aria-label="The die is rolling"]'))
        window.whileRolling.push(board() === before)
    }).observe(document.body, { subtree: true, childList: true, attributes: true })
  })
  await app.press('Space')
  expect(new Set(await page.evaluate(() => window.whileRolling))).toEqual(new Set([true]))
})

test('discarding a started match is a loss, and other matches wait their turn', async ({ app }) => {
  const { page } = app
  for (const names of [
    ['Ann', 'Bo'],
    ['Cy', 'Di'],
  ]) {
    await setUpMatch(app, names)
    await app.press('Space')
    await page.keyboard.press('Escape')
    await app.button('Leave for now').click()
  }
  await expect(app.button('Continue')).toHaveCount(2)
  await app.button('Discard Ann v Bo').click()
  await app.button('Ann retires').click()
  await expect(app.button('Continue')).toHaveCount(1)
  await app.button('Leaderboards').click()
  await expect
    .poll(() => rowsOf(page.getByRole('table')))
    .toEqual([
      ['1', 'Bo', '1', '1', '0'],
      ['2', 'Ann', '1', '0', '1'],
    ])
})

test('with real dice, a choice made while the ball is in the air is kept', async ({ app }) => {
  const { page } = app
  await app.set({ speed: 'normal' })
  await setUpMatch(app, ['Ann', 'Bo'], 'Basic', 'Real dice')
  await page.keyboard.type('20')
  await expect(page.locator('.commentary')).toContainText('a natural 20')
  await page.keyboard.press('e')
  await app.move(() => page.keyboard.type('3'))
  await expect(page.locator('.commentary')).toContainText('Bo needs')
  await expect(page.locator('.commentary')).toContainText('rolls 3: the Slice')

  await page.keyboard.type('1')
  await page.keyboard.press('u')
  await expect(page.getByRole('textbox')).toHaveValue('')
  await app.press('u')
  await expect(page.getByRole('status')).toHaveText(/^Undone\..* Bo to play\.$/)
})

test('a double click on Rematch starts one match, and set-up follows a new name', async ({
  app,
}) => {
  const { page } = app
  await setUpMatch(app, ['Ann', 'Bo'])
  await playMatchOut(app)
  await app.button('Rematch').dblclick()
  await page.locator('[data-turn]').waitFor()
  expect(await app.call('unfinishedGames')).toHaveLength(1)

  await app.visit('/players/1')
  await pick(app, 'Manage', 'Rename')
  await page.getByRole('dialog').getByRole('textbox').fill('Anna')
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: 'Anna' }).waitFor()
  await page.keyboard.press('1')
  await app.button(/^D20 Tennis/).click()
  await expect(page.getByRole('combobox', { name: 'Player 1', exact: true })).toHaveValue('Anna')
})

test('the coach’s line goes when another card is chosen', async ({ app }) => {
  const { page } = app
  await setUpMatch(app, ['Ann', 'Bo'], 'Basic', 'Real dice')
  await page.keyboard.press('h')
  await app.button('Ask anyway').click()
  await expect(page.locator('.commentary')).toContainText('Coach: Serve 5 is selected')
  await page.keyboard.press('y')
  await expect(page.locator('.commentary')).toHaveText('Ann serves first.')
})

test('the commentary keeps its numbers in order beside a right-to-left name', async ({ app }) => {
  await setUpMatch(app, ['علي', 'Bo'], 'Basic', 'Real dice')
  await app.move(() => app.page.keyboard.type('9'))
  await expect(app.page.locator('.commentary')).toHaveText(/^\u2067علي\u2069 needs 5 and rolls 9/)
})

test('no card wraps or spills with Calm on, in the smallest window with larger text', async ({
  app,
}) => {
  const { page } = app
  await app.set({ textSize: 'larger' })
  await setUpMatch(app, ['Ann', 'Bo'], 'Real dice')
  // Bo earns power, and Ann then sends him a pressed ball: the longest sums there are.
  for (const keys of ['20', '20', 'pw20', 'c']) {
    await (keys === 'c' ? page.keyboard.press(keys) : app.move(() => page.keyboard.type(keys)))
  }
  await expect(page.locator('.shot').last()).toContainText('5 + 5 + 10 − 5 =')
  for (const size of [
    [890, 416],
    [1024, 640],
  ]) {
    await app.resize(...size)
    expect(await overflows(page)).toEqual([])
    const lines = await page
      .locator('.sum')
      .evaluateAll((sums) =>
        sums.map(
          (sum) =>
            sum.offsetHeight / parseFloat(getComputedStyle(sum.querySelector('b') ?? sum).fontSize),
        ),
      )
    expect(Math.max(...lines)).toBeLessThan(1.4)
  }
})

test('the crowd gathers for a match point', async ({ app }) => {
  const rows = app.page.locator('.fans:not(.away)')
  await setUpMatch(app, ['Ann', 'Bo'], 'Basic', 'Real dice')
  await expect(rows).toHaveCount(1)
  for (const roll of '3933') await app.move(() => app.page.keyboard.type(roll))
  await expect(app.page.locator('.call')).toHaveText('Match point')
  await expect(rows).toHaveCount(4)
})
