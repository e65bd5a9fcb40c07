import { expect, test } from 'vitest'
import { mistakeToTell } from './mistakes'

test.each([
  [[0.034, 0.02], 0.034],
  [[0.01], 0.01],
  [[0.009, 0.001], undefined],
  [[], undefined],
])("of a person's choices that cost %j, an end card tells of %s", (costs, told) => {
  const game = { seats: [{ level: 'rookie' }, { level: null }] }
  const mistakesBySeat = [[{ cost: 0.2 }], costs.map((cost) => ({ cost }))]
  expect(mistakeToTell(game, { mistakesBySeat })?.cost).toBe(told)
})
