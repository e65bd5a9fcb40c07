import { expect, test, vi } from 'vitest'
import { at, openClub, tennisPlan } from '../../testing/club'

test('the solving for a hoard begins a roll before it, though the coach has not been used', async () => {
  const club = openClub()
  const run = vi.spyOn(club.services.search, 'run').mockResolvedValue(undefined)
  const plan = tennisPlan(['Ann', 'Bo'], { rules: 'advanced', dice: 'real', rated: false })
  let view = await club.call('startTennis', plan)
  const begun = []
  for (const roll of [20, 12, 20, 12, 20]) {
    view = await club.call('playStroke', { ...at(view), stroke: view.board.turn.usual, roll })
    begun.push([view.board.power[0], run.mock.calls.map(([job]) => job)])
  }
  expect(begun.filter((_, stroke) => stroke % 2 === 0)).toEqual([
    [2, []],
    [4, []],
    [6, ['workAhead']],
  ])
})
