import { expect, test } from 'vitest'
import { count, list, ordinal } from './words'

test('only one is singular', () => {
  expect([0, 1, 2, 21].map((amount) => count(amount, 'die', 'dice'))).toEqual([
    '0 dice',
    '1 die',
    '2 dice',
    '21 dice',
  ])
  expect(count(3, 'round')).toBe('3 rounds')
})

test('places in the teens end in th', () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 102, 113].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 113th',
  )
})

test('a list ends with "and"', () => expect(list(['Ann', 'Bo', 'Cy'])).toBe('Ann, Bo and Cy'))
