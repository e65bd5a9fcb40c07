import { expect, test } from 'vitest'
import { isPerfect } from './words'

test.each([
  [{ damage: 0, effects: [] }, true],
  [{ damage: 0, effects: [{ damage: 0, score: 8 }] }, true],
  [{ damage: 0, effects: [{ damage: -3 }] }, false],
  [{ damage: 2, effects: [] }, false],
])('a block is perfect only with no damage and no help from a shield (%#)', (round, perfect) => {
  expect(isPerfect(round)).toBe(perfect)
})
