import { expect, test } from 'vitest'
import { cleanName, nameKey } from './names'

test.each([
  ['  Ann ', 'Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['李', '李'],
  ['<b>"50%"</b>', '<b>"50%"</b>'],
  ['𠮷'.repeat(40), '𠮷'.repeat(40)],
  ['कि'.repeat(40), 'कि'.repeat(40)],
])('%j is kept as %j', (typed, value) => {
  expect(cleanName(typed)).toEqual({ ok: true, value })
})

test.each([
  '',
  '   ',
  '\u200b',
  'x'.repeat(41),
  'a\nb',
  'a\0',
  '\ud800',
  'a\u202eb',
  `a${'\u0301'.repeat(900)}`,
])('%j is refused', (typed) => {
  expect(cleanName(typed)).toMatchObject({ ok: false, code: 'bad-name' })
})

test.each([
  ['ann', 'ANN'],
  ['Zoë', 'ZOE\u0308'],
  ['Straße', 'STRASSE'],
  ['Straße', 'STRAẞE'],
  ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
  ['Ann', 'Ａｎｎ'],
  ['Ann', 'A\u200bnn'],
  ['Mary Jo', 'mary\u00a0 jo'],
])('%s and %s are one name', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other))
})

test('an accent makes a different name', () => {
  expect(nameKey('Zoe')).not.toBe(nameKey('Zoë'))
})
