import { expect, test } from 'vitest'
import { withDigit } from './typed-roll'

test.each([
  ['7', [7], ''],
  ['15', [15], ''],
  ['20', [20], ''],
  ['10', [10], ''],
  ['1', [], '1'],
  ['07', [7], ''],
  ['015', [15], ''],
  ['217', ['not 21', 7], ''],
  ['22', ['not 22'], ''],
  ['25', ['not 25'], ''],
  ['3015', [3, 15], ''],
])('typing %s gives %j and leaves %j', (keys, expected, left) => {
  const results = []
  let pending = ''
  for (const digit of keys) {
    const typed = withDigit(pending, digit)
    if (typed.roll || typed.refused) results.push(typed.roll ?? `not ${typed.refused}`)
    pending = typed.pending
  }
  expect([results, pending]).toEqual([expected, left])
})
