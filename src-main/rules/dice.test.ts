import { expect, test } from 'vitest'
import { diceFrom, seededDice, shuffled } from './dice'

const rolls = (dice, count, sides = 20) => Array.from({ length: count }, () => dice.roll(sides))

test('saved dice carry on where they stopped', () => {
  const dice = seededDice('a seed')
  rolls(dice, 7)
  expect(rolls(diceFrom(dice.save()), 50)).toEqual(rolls(dice, 50))
})

test('the first rolls of neighbouring streams are evenly spread and unrelated', () => {
  const pairs = new Array(36).fill(0)
  const streams = 36_000
  for (let n = 0; n < streams; n++) {
    pairs[6 * (seededDice(n, 'red').roll(6) - 1) + seededDice(n + 1, 'red').roll(6) - 1]++
  }
  const chiSquared = pairs.reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0)
  // The 99.9th percentile at 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6)
})

test('a shuffle reaches every order', () => {
  const orders = Array.from({ length: 100 }, (_, n) => shuffled(seededDice(n), [1, 2, 3]).join(''))
  expect([...new Set(orders)].sort()).toEqual(['123', '132', '213', '231', '312', '321'])
})
