import { expect, test } from 'vitest'
import { styleFor } from './styles'
import { DOUBLES, newMatch } from './testing/matches'
import { viewOf } from './view'

const [server, baseliner] = ['big-server', 'baseliner'].map((id) => styleFor(id, {}).value)

/** Ann's turn, against a ball of 5. */
function turnIn(setup, state = {}, known = []) {
  const ball = { from: 1, to: 0, difficulty: 5, pressed: false }
  const match = newMatch({ rules: 'advanced', players: DOUBLES, ...setup }, { ball, ...state })
  return viewOf(
    match,
    [],
    known.map((id) => id && { id, known: true }),
  ).turn
}

const leftBy = ({ options }, shot) =>
  options
    .find(({ stroke }) => stroke.shot === shot)
    .leaves.map(({ seat, least, reach, habit = '' }) =>
      `${seat}: ${least} ${reach} ${habit}`.trim(),
    )

test.each([
  ['nothing', {}, {}, []],
  ['power that buys the same Calm', {}, { power: [0, 1, 0, 3] }, []],
  ['power', {}, { power: [0, 0, 0, 1] }, ['1: 8 plain', '3: 3 calm']],
  ['a crack', {}, { power: [0, 1, 0, 1], damage: [0, 2, 0, 0] }, ['1: 6 calm', '3: 3 calm']],
  ['a style', { styles: [server, server, server, baseliner] }, {}, ['1: 8 plain', '3: 7 plain']],
])('what a Topspin leaves opponents who differ in %s', (_, setup, state, leaves) => {
  expect(leftBy(turnIn(setup, state), 'topspin')).toEqual(leaves)
})

test('a held die says which opponent can reach it, and one that misses leaves nothing', () => {
  const hand = [4, 11, 18]
  const turn = turnIn({ held: [hand, [2, 9, 12], hand, hand] })
  expect(leftBy(turn, 'dropshot')).toEqual(['1: 13 none', '3: 13 plain'])
  expect(leftBy(turn, 'straight')).toEqual([])
})

test('a known habit shows on the cards that set it off, and on no others', () => {
  const singles = { players: ['Ann', 'Old Mossback'] }
  const turn = turnIn(singles, {}, [undefined, 'tortoise'])
  expect(leftBy(turn, 'topspin')).toEqual(['1: 13 plain slice'])
  expect(leftBy(turn, 'slice')).toEqual([])
  expect(leftBy(turnIn(singles), 'topspin')).toEqual([])
})

test('of serves that are as safe, the one that sets off a known habit is on offer', () => {
  const setup = { players: ['Ann', 'Old Mossback'], styles: [server, server] }
  expect(turnIn(setup, { ball: null }, [undefined, 'tortoise']).usual).toEqual({ serve: 7 })
})
