import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { longMatch } from './support/records'
import { playOn, player, startMatch } from './support/season'

const devTools = (app) => app.page.context().newCDPSession(app.page)
const picker = (app, name) => app.page.getByRole('combobox', { name, exact: true })

async function pressAs(app, key, code, modifiers = 0) {
  const tools = await devTools(app)
  for (const type of ['keyDown', 'keyUp'])
    await tools.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
}

test('keys work on Russian and French keyboards', async ({ app }) => {
  await pressAs(app, '(', 'Digit5')
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('History')
  const { id } = await startMatch(app, ['Ann', 'Bo'], { dice: 'real' })
  await app.visit(`/game/${id}`)
  await app.page.locator('[data-turn]').waitFor()
  await app.move(() => pressAs(app, 'ç', 'Digit9'))
  expect((await app.game()).moves).toBe(1)
  await app.move(() => pressAs(app, 'я', 'KeyZ', 2))
  expect((await app.game()).moves).toBe(0)
  await pressAs(app, 'ь', 'KeyM')
  await expect(app.button('Turn sound off')).toBeVisible()
})

test("an input method's Enter and Escape leave a dialog as it is", async ({ app }) => {
  const { page } = app
  await app.visit('/players')
  await app.button('New player').click()
  const tools = await devTools(app)
  await tools.send('Input.imeSetComposition', { text: 'た', selectionStart: 1, selectionEnd: 1 })
  for (const key of ['Enter', 'Escape']) await page.keyboard.press(key)
  await tools.send('Input.insertText', { text: '田中' })
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('田中')
  await page.keyboard.press('Enter')
  await expect.poll(() => app.call('players')).toMatchObject([{ name: '田中' }])
})

test('Enter goes from name to name, and only the last starts the match', async ({ app }) => {
  const { keyboard } = app.page
  await app.call('addPlayers', { names: ['Joanna'] })
  await app.visit('/new/tennis?people=2')
  await picker(app, 'Player 1').focus()
  for (const name of ['Ann', 'Cy']) {
    await keyboard.type(name)
    await keyboard.press('Enter')
  }
  expect((await app.game()).seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Cy'])
})

test('"Put a name to it" loses nothing to Enter or Escape, and Save is never covered', async ({
  app,
}) => {
  const { page } = app
  await app.resize(890, 416)
  await app.call('addPlayers', { names: ['Bob', 'Bonnie', 'Boris'] })
  const seats = [{ kind: 'guest' }, { kind: 'guest' }]
  const { id } = await playOn(app, await startMatch(app, [], { seats, rated: false }))
  await app.visit(`/game/${id}`)
  await app.button('Put a name to it').click()
  await page.keyboard.type('Ann')
  await page.keyboard.press('Enter')
  await page.keyboard.type('Bo')
  await expect(page.getByRole('option')).toHaveCount(4)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('option')).toHaveCount(0)
  await expect(picker(app, 'Guest 2')).toHaveValue('Bo')

  await page.keyboard.press('Escape')
  await app.button('Put a name to it').click()
  await expect(picker(app, 'Guest 1')).toHaveValue('Ann')
  await picker(app, 'Guest 2').fill('ann')
  await page.locator('dialog [type=submit]').click()
  await expect(page.locator('dialog [role=alert]')).toHaveText('Ann cannot take two seats.')
  expect((await app.game()).seats).toMatchObject([{ playerId: null }, { playerId: null }])
  await picker(app, 'Guest 2').fill('Bo')
  await page.keyboard.press('Escape')
  await picker(app, 'Guest 2').click()
  await expect(page.getByRole('listbox')).toBeInViewport({ ratio: 1 })
  await page.locator('dialog [type=submit]').click()
  await expect
    .poll(async () => (await app.game()).seats)
    .toMatchObject([{ name: 'Ann' }, { name: 'Bo' }])
})

test('a double click on "Void it" does not answer the warning that follows', async ({ app }) => {
  const event = await app.call('createEvent', {
    kind: 'single-elimination',
    name: 'Cup',
    terms: { mode: 'singles', format: 'game', rules: 'basic', dice: 'app', rated: true },
    entrants: ['Ann', 'Bo', 'Cy'].map((name) => [player(name)]),
    seeding: 'hand',
  })
  const playNext = async () => {
    const [{ fixture }] = (await app.call('event', { event })).fixtures
    return app.call('playFixture', { event, fixture })
  }
  const semi = await playOn(app, await playNext())
  await playOn(app, await playNext(), ({ moves }) => moves > 0)

  await app.visit(`/history/${semi.id}`)
  await app.button(/^Void/).click()
  const { mouse } = app.page
  const box = await app.button('Void it').boundingBox()
  await mouse.click(box.x + box.width / 2, box.y + box.height - 4)
  // The warning has come, and its button is where the pointer is.
  const next = await app.button('Go ahead').boundingBox()
  const top = Math.max(box.y, next.y)
  await mouse.move(box.x + box.width / 2, Math.min(top + 2, box.y + box.height - 1))
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
  expect(await app.call('openGame', { game: semi.id })).toMatchObject({ voided: false })
  await app.button('Go ahead').click()
  await expect(app.button(/^Restore/)).toBeVisible()
})

test('Import, clicked or pressed twice, says what it imported', async ({ app, folder }) => {
  const file = join(folder, 'match.json')
  await app.pickFile(file)
  for (const [name, twice] of [
    ['Bo', () => app.button('Import 1 game').dblclick()],
    ['Cy', () => app.page.keyboard.type('ii')],
  ]) {
    const match = longMatch(['Ann', name])
    writeFileSync(
      file,
      JSON.stringify({ ...match, moves: match.moves.slice(0, name === 'Bo' ? 3 : 9) }),
    )
    await app.pickFile(file)
    await app.visit('/history')
    await app.button('Open or import').click()
    await app.button('Import 1 game').waitFor()
    await twice()
    await app.button('Open or import').waitFor()
    // Writes take turns, so a second import has been answered by the time that this is.
    await app.call('saveSettings', {})
    await expect(app.page.getByRole('alert')).toHaveText('Imported 1 game.')
  }
})

test("a right-to-left name does not turn round the score in the main process's sentence", async ({
  app,
}) => {
  const { id } = await playOn(app, await startMatch(app, ['علي', 'דן'], { format: 'short-set' }))
  await app.call('voidGame', { game: id, voided: true })
  const [{ text }] = await app.call('clubLog', {})
  await app.visit('/history/log')
  const lefts = await app.page.getByRole('cell', { name: 'علي' }).evaluate((cell) => {
    const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT)
    while (!/\d-\d/.test(texts.nextNode().data));
    const node = texts.currentNode
    const score = node.data.search(/\d-\d/)
    return [node.data.search(/\p{Script=Arabic}|\p{Script=Hebrew}/u), score, score + 2].map(
      (at) => {
        const range = new Range()
        range.setStart(node, at)
        range.setEnd(node, at + 1)
        return range.getBoundingClientRect().left
      },
    )
  })
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b))
  expect(text).not.toContain('\u2067')
})
