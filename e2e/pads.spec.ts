import { playOn, sitter, tennisPlan } from '../src-main/testing/play'
import { expectAccessible } from './support/access'
import { skipThrough, wonAdventure } from './support/adventure'
import { expect, test } from './support/app'
import { dialog } from './support/events'
import { plugIn, rumbles } from './support/pads'

async function open(app, call, plan) {
  const { id } = await app.call(call, plan)
  await app.visit(`/game/${id}`)
  return app.game()
}

const lastStroke = async (app) =>
  (await app.game()).board.latest.find(({ type }) => type === 'stroke')

test('the page may read pads, and does so only while one is connected', async ({ app }) => {
  const { page } = app
  // The real call, which throws where a policy forbids it.
  expect(await page.evaluate(() => isSecureContext && Array.isArray(navigator.getGamepads()))).toBe(
    true,
  )
  const readsInTenFrames = () =>
    page.evaluate(async () => {
      window.pads.reads = 0
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame)
      return window.pads.reads
    })
  const pad = await plugIn(app, 0, { mapping: '' })
  await pad.press('A')
  await expect(page.getByRole('alert')).toContainText('its layout is not a standard one')
  expect(await readsInTenFrames()).toBeGreaterThan(0)
  await pad.unplug()
  await expect.poll(readsInTenFrames).toBe(0)
})

test('one pad plays doubles for everyone, once to a press, and retires nobody by a slip', async ({
  app,
}) => {
  const { page } = app
  await open(
    app,
    'startTennis',
    tennisPlan(['Ann', 'Bo', 'Cy', 'Di'], { rules: 'advanced', format: 'set' }),
  )
  const pad = await plugIn(app)
  await app.move(() => pad.set('A', ...Array(20).fill(1)))
  expect((await app.game()).moves).toBe(1)
  await pad.set('A', 0)

  let game = await app.game()
  while (!game.board.turn.options.some(({ stroke }) => stroke.press && stroke.aim !== undefined))
    game = await playOn(app, game, 1)
  await page.reload()
  await app.game()
  await pad.plugIn()
  await pad.press('X')
  await pad.press('RB')
  await expect(app.button(/^Press/).locator('kbd')).toHaveAttribute('data-key', 'RB')
  await expectAccessible(app, 'a match on a pad')
  await app.move(() =>
    pad.use(page.getByRole('group', { name: 'Shots' }).getByRole('button').nth(2)),
  )
  const { aim } = game.board.turn.usual
  expect((await lastStroke(app)).stroke).toMatchObject({
    shot: 'slice',
    press: true,
    aim: (aim + 2) % 4,
  })
  expect(await rumbles(app)).toEqual([0])

  await pad.press('Start')
  await pad.use(app.button('Retire from the match'))
  await app.button('Ann retires').focus()
  await pad.confirm()
  await expect(dialog(app)).toBeVisible()
  await pad.press('Up')
  await pad.use(app.button('Bo retires'))
  await expect(page.locator('#end-title')).toHaveText('Ann & Cy win')

  await page.keyboard.press('Tab')
  await expect(app.button('Rematch').locator('kbd')).toHaveAttribute('data-key', 'N')
})

test('a pad spends a held die, and enters a real roll and takes it back', async ({ app }) => {
  const held = await open(app, 'startTennis', tennisPlan(['Ann', 'Bo'], { held: true }))
  const pad = await plugIn(app)
  await pad.move('A')
  expect((await lastStroke(app)).roll).toBe(held.board.turn.usual.roll)

  await open(app, 'startTennis', tennisPlan(['Ann', 'Bo'], { dice: 'real' }))
  await app.move(() => pad.use(app.page.getByRole('button', { name: '17', exact: true })))
  await pad.confirm()
  expect([(await app.game()).moves, (await lastStroke(app)).roll]).toEqual([1, 17])
  await pad.move('Y')
  expect((await app.game()).moves).toBe(0)
})

test('a pad takes a path, plays a round of Hero Run and takes a reward', async ({ app }) => {
  const { page } = app
  const seats = [{ who: sitter('Ann'), hero: 'pip' }]
  await open(app, 'startRun', { seats, rules: 'adventure' })
  const pad = await plugIn(app)
  await app.move(() =>
    pad.use(page.getByRole('group', { name: 'Paths' }).getByRole('button').last()),
  )

  const dealt = (await app.game()).board
  await pad.confirm()
  await expect(page.locator('[data-die][aria-pressed=true]')).toHaveCount(1)
  await pad.press('B')
  await expect(page.locator('[data-die][aria-pressed=true]')).toHaveCount(0)
  await pad.press('A')
  await pad.move('A')
  expect((await app.game()).board.tray).toHaveLength(dealt.tray.length - 1)
  await pad.move('LT')
  expect((await app.game()).board.tray).toEqual(dealt.tray)

  await pad.press('RB')
  while ((await app.game()).board.tray.some(({ places }) => places.length > 0)) await pad.move('A')
  await pad.move('Y')

  // However fast A is drummed, the reward waits to be chosen.
  const { position, board } = await app.game()
  expect(board.phase).toBe('reward')
  await pad.set('A', 1, 0, 1, 0, 1, 0)
  expect((await app.game()).position).toBe(position)
  await app.move(() => pad.use(page.locator('.offer').last()))
  expect((await app.game()).board.round).toBe(2)
})

test('a pad buys from the pedlar, starts from a path on the map, and makes a wager', async ({
  app,
}) => {
  const { page } = app
  const atPedlar = ({ stop }) => stop?.id === 'pedlar'
  const atWager = ({ stop }) => stop?.choices[0].wager && stop.choices[0].terms.length === 0
  const { seed, entries, moves } = wonAdventure(
    'pip',
    (all) => all.some(atPedlar) && all.some(atWager),
  )
  async function reach(stop) {
    const seats = [{ who: sitter('Ann'), hero: 'pip' }]
    const run = await app.call('startRun', { seats, rules: 'adventure', seed })
    await skipThrough(app, run, moves.slice(0, entries.findIndex(stop)))
    return plugIn(app)
  }

  let pad = await reach(atPedlar)
  const { choices } = (await app.game()).board.stop
  const ware = page.locator('.offer').nth(choices.findIndex((it) => it.move && !it.replaces))
  await app.move(() => pad.use(ware))
  await expect(ware).toContainText('Sold')
  await app.move(() => pad.use(page.getByRole('button', { name: 'Walk on' })))

  pad = await reach(({ reward }) => reward !== undefined)
  await pad.confirm()
  await expect(page.getByRole('group', { name: 'Paths' }).getByRole('button').first()).toBeFocused()
  await pad.reach(page.getByRole('group', { name: 'Step 4' }).getByRole('button').first())
  await expect(page.locator('[data-part=boss]')).toContainText(
    (await app.game()).board.map.steps[3][0].name,
  )

  pad = await reach(atWager)
  await app.move(() => pad.use(page.locator('.offer').first()))
  await expect(page.locator('[data-wager]')).toBeVisible()
  await app.move(() => pad.use(page.locator('.ways button, .offer').last()))
  expect((await app.game()).board.stop).toBeNull()
})
