// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { ok, refuse } from '#shared/result'
import { useGame } from './store'

const viewAt = (position) => ({ id: 7, position, seats: [], toPlay: 0 })
const step = async ({ position }) => ok(viewAt(position + 1))
/** Longer than any test may take, so it ends only by being skipped. */
const endlessShow = (_, show) => show.wait(1e9)

let game
beforeEach(async () => {
  setActivePinia(createPinia())
  window.diceClub = { openGame: async () => ok(viewAt(3)), cancelSearch: async () => ok() }
  game = useGame()
  await game.open(7)
})

test('the old position stays while a move plays out, and a move made then only skips it', async () => {
  game.direct(endlessShow)
  const first = game.move(step)
  await vi.waitUntil(() => game.show)
  expect(game.shown.position).toBe(3)
  const second = vi.fn(step)
  expect([await game.move(second), await first]).toEqual([false, true])
  expect(second).not.toHaveBeenCalled()
  expect(game).toMatchObject({ busy: false, at: { game: 7, position: 4 } })
})

test('presses that wait their turn are all played, each in the position the last one left', async () => {
  game.direct(endlessShow)
  const send = vi.fn(step)
  const press = async () => (await game.settled()) && game.move(send)
  void [press(), press(), press()]
  await game.settled()
  expect(send.mock.calls.map(([{ position }]) => position)).toEqual([3, 4, 5])
  expect(game.shown.position).toBe(6)
})

test('a move refused as stale brings the screen up to date', async () => {
  window.diceClub.openGame = async () => ok(viewAt(9))
  expect(await game.move(async () => refuse('stale', 'Too late'))).toBe(false)
  expect(game.shown.position).toBe(9)
})

test('once the screen is left, a late answer and a waiting press are dropped', async () => {
  let answer
  const moved = game.move(() => new Promise((resolve) => (answer = resolve)))
  const waiting = game.settled()
  game.leave()
  answer(ok(viewAt(4)))
  expect([await moved, await waiting, game.shown]).toEqual([false, false, null])
})
