import { expect, test } from 'vitest'
import { rate } from './ratings'
import { binomialRange, fairnessOf } from './fairness'
import { ranked } from './ranks'

test('equals swap 16 points, and an upset at ten to one swaps ten elevenths of 32', () => {
  expect(rate([1500, 1500], 0)).toEqual([1516, 1484])
  expect(rate([1900, 1500], 1)[1]).toBeCloseTo(1500 + 320 / 11)
})

test('a doubles side is as strong as its mean', () => {
  expect(rate([1700, 1500, 1300, 1500], 1)).toEqual([1684, 1516, 1284, 1516])
})

test('equal results share a rank', () => {
  expect(
    ranked([{ n: 1 }, { n: 5 }, { n: 9 }, { n: 5 }], ({ n }) => n).map(({ rank }) => rank),
  ).toEqual([1, 2, 2, 4])
})

test('the range that chance gives', () => {
  expect(binomialRange(100, 1 / 2)).toEqual({ low: 40, high: 60 })
  expect(binomialRange(1, 1 / 20)).toEqual({ low: 0, high: 1 })
  // 1.96 standard deviations, of 217.9 each, either side of 50,000.
  expect(binomialRange(1e6, 1 / 20)).toEqual({ low: 49_573, high: 50_428 })
  const { mean, meanRange } = fairnessOf([10, 10, 10, 10, 10, 20])
  expect([mean, meanRange.high]).toEqual([270 / 70, expect.closeTo(3.9, 2)])
})
