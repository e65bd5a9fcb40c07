import { expect, test } from 'vitest'
import { crowdAt } from './audience'

const FRIENDS = { people: [true, true], backers: [0, 0], final: false }
const crowd = (board = {}, audience = {}) =>
  crowdAt(
    { call: null, rally: 2, ...board },
    { ...FRIENDS, ...audience },
    { side: 0, prize: 'point' },
  )

test('the crowd sits still for an ordinary point, and follows the stakes, a rally and a final', () => {
  expect(crowd()).toEqual({ cheer: 0, groan: 0 })
  const [low, high] = ['break', 'match'].map((stakes) => crowd({ call: { stakes } }).cheer)
  expect(high).toBeGreaterThan(low)
  expect(
    Math.min(low, crowd({ rally: 8 }).cheer, crowd({}, { final: true }).cheer),
  ).toBeGreaterThan(0)
})

test('backers cheer their own side, and the room groans when the computer takes a big point', () => {
  expect(crowd({}, { backers: [2, 0] })).toEqual({ cheer: 0.16, groan: 0 })
  expect(crowd({}, { backers: [0, 2] })).toEqual({ cheer: 0, groan: 0.08 })
  const { cheer, groan } = crowd({ call: { stakes: 'match' } }, { people: [false, true] })
  expect(groan).toBeGreaterThan(cheer)
})
