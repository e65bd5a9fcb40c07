import { expect, test, vi } from 'vitest'
import { at, openClub } from '../../testing/club'
import { tennisPlan } from '../../testing/play'

/** Real dice, on which the server gains 2 power a stroke. */
const ROLLS = [20, 12, 20, 12, 20, 12, 20]

async function hoard(club, withHint) {
  const plan = tennisPlan(['Ann', 'Bo'], { rules: 'advanced', dice: 'real', rated: false })
  let view = await club.call('startTennis', plan)
  if (withHint) await club.call('tennisHint', at(view))
  const run = vi.spyOn(club.services.search, 'run')
  for (const roll of ROLLS) {
    view = await club.call('playStroke', { ...at(view), stroke: view.board.turn.usual, roll })
  }
  expect(view.board.power).toEqual([8, 0])
  return { view, run }
}

test('the hint for a hoard has nothing left to solve', async () => {
  const club = openClub()
  const { view } = await hoard(club, true)
  const onProgress = vi.fn()
  const { run } = club.services.search
  club.services.search.run = (name, log) => run(name, log, onProgress)
  expect((await club.call('tennisHint', at(view))).exact).toBe(false)
  expect(onProgress).not.toHaveBeenCalled()
})

test('a game without the coach solves nothing', async () => {
  expect((await hoard(openClub(), false)).run).not.toHaveBeenCalled()
})
