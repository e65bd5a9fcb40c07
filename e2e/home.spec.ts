import { eventPlan, playOn, sitter, tennisPlan } from '../src-main/testing/play'
import { expectAccessible } from './support/access'
import { wonAdventure } from './support/adventure'
import { expect, test } from './support/app'
import { cutNames } from './support/names'

const NAMES = ['Konstantinos', 'Maximilianus', 'Bo', 'Di']

/** How far Home, or any tile's words or buttons, run past their room, in the least windows. */
async function expectToFit(app) {
  for (const size of [
    [890, 416],
    [910, 480],
    [1024, 720],
  ]) {
    await app.resize(...size)
    expect(await cutNames(app.page, NAMES)).toEqual([])
    const spills = await app.page
      .locator('main, .way .words, .short-cuts .button')
      .evaluateAll((parts) =>
        parts
          .filter(
            (part) =>
              part.scrollWidth > part.clientWidth + 1 ||
              (part.matches('main') && part.scrollHeight > part.clientHeight),
          )
          .map((part) => part.textContent.slice(0, 30)),
      )
    expect(spills, `${size}`).toEqual([])
  }
}

test('from a new club, each way to play is three clicks from a roll', async ({ app }) => {
  const { page } = app
  const play = page.getByRole('button', { name: 'Play', exact: true })
  const stroke = page.locator('[aria-busy=false] .shot.chosen:not([aria-disabled])')
  const rolled = page.getByRole('img', { name: /^Rolled \d+/ })
  const guests = (...numbers) => numbers.map((number) => `Guest ${number}`)

  for (const [clicks, shown, seats] of [
    [[app.button(/^D20 Tennis/), play, stroke], rolled, ['Guest', 'Rookie']],
    [[app.button(/^Two/), play, stroke], rolled, guests(1, 2)],
    [[app.button(/^Four/), play, stroke], rolled, guests(1, 2, 3, 4)],
    [
      [app.button(/^The Tour/), app.button('Play Old Mossback'), stroke],
      rolled,
      ['Guest', 'Old Mossback'],
    ],
    [
      [app.button(/^Adventure/), play, page.locator('.path').first()],
      page.locator('[data-die]').first(),
      ['Guest'],
    ],
  ]) {
    await app.visit('/')
    await app.set({ lastTennis: null })
    for (const control of clicks) await control.click()
    await expect(shown).toBeVisible()
    expect((await app.game()).seats.map(({ name }) => name).sort()).toEqual(seats)
  }
  expect((await app.game()).summary).toMatch(/^Adventure rank 1/)
})

test("a guest's win on the Tour is claimed from its end card, and Home goes on from it", async ({
  app,
}) => {
  const { page } = app
  const players = [{ name: '', style: 'slicer' }]
  const plan = { rival: 'tortoise', players, held: true, format: 'tiebreak' }
  let match
  do match = await playOn(app, await app.call('startTour', plan))
  while (match.seats.some(({ rival, place }) => rival && place === 1))
  await app.visit(`/game/${match.id}`)
  await app.button('Claim the win').click()
  await page.getByRole('combobox', { name: 'Guest' }).fill('Ann')
  await page.keyboard.press('Enter')
  await expect(app.button('Play Ditto')).toBeFocused()
  await app.button('Home').click()
  await app.button('Play the next rival').click()
  expect((await app.game()).seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Ditto'])
})

test('Home fits when empty, and after a hundred games with more under way', async ({ app }) => {
  const { page } = app
  await app.button(/^Daily run/).waitFor()
  await expectToFit(app)

  await app.visit('/settings')
  await page.evaluate(
    async (plans) => {
      for (let match = 0; match < 96; match++) {
        const { id, position } = (await window.diceClub.startTennis(plans[match % 2])).value
        await window.diceClub.giveUp({ game: id, position, seat: 1 })
      }
    },
    [tennisPlan(NAMES), tennisPlan(NAMES.slice(0, 2))],
  )
  for (const name of NAMES.slice(0, 3)) await playOn(app, await app.call('startDaily', { name }))
  const { seed, moves } = wonAdventure('pip')
  const seats = [{ who: sitter(NAMES[0]), hero: 'pip' }]
  await page.evaluate(
    async ([{ id, position }, moves]) => {
      for (const move of moves)
        ({ position } = (await window.diceClub.playRun({ game: id, position, move })).value)
    },
    [await app.call('startRun', { seats, rules: 'adventure', seed }), moves],
  )
  const players = NAMES.slice(0, 2).map((name) => ({ name, style: 'slicer' }))
  await app.call('startTour', { rival: 'tortoise', players, held: false, format: 'tiebreak' })
  await app.call('createEvent', eventPlan('games-night', NAMES))
  await app.call('startTennis', tennisPlan(NAMES))

  await app.visit('/')
  await expect(page.locator('.leaders li')).toHaveCount(6)
  await expect(page.getByText('Next: rank 2 with Pip')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Under way' }).getByRole('link')).toHaveText([
    'Back to the night',
    'Continue',
  ])
  await expectToFit(app)
  await expectAccessible(app, 'a busy Home')

  await page.keyboard.press('n')
  const { summary, board } = await app.game()
  expect(summary).toMatch(/^Adventure rank 2/)
  expect(board.seats).toMatchObject([{ name: NAMES[0], hero: { id: 'pip' } }])
})
