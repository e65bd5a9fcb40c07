import { expect, test } from 'vitest'
import { cleanName, keptName, nameKey, withoutPiles } from './names'

test.each([
  ['  Ann ', 'Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['李', '李'],
  ['Ann\u2800', 'Ann'],
  ['⠁⠝⠝\u2800⠃', '⠁⠝⠝ ⠃'],
  ...['Nguyễn', 'မြို့', 'བསྒྲུབས', 'ปั๊ก', 'שָׁלוֹם', '👩‍👩‍👧‍👦', '1️⃣'].map((name) => [name, name.normalize()]),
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
  ['Sıla', 'sıLA'],
  ['Ann', 'A\u200bnn'],
  ['Mary Jo', 'mary\u00a0 jo'],
])('%s and %s are one name', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other))
})

test.each([
  ['Zoe', 'Zoë'],
  ['Sila', 'Sıla'],
])('%s and %s are two names', (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other))
})

const PILED = `x${'\u0301'.repeat(450)}`

test.each([
  ['a braille blank', '\u2800'],
  ['blanks and spaces', '\u2800 \u{1d159}\ufffc'],
  ['an accent on nothing', '\u0301'],
  ['an annotation mark', '\ufff9'],
  ['a pile of accents', PILED],
  ['a pile with joiners in it', `x${'\u0301\u200d'.repeat(20)}`],
  ['a pile of Thai tones', `ก${'\u0e49'.repeat(20)}`],
])('%s is no new name, but one that is already kept still opens', (_, name) => {
  expect(cleanName(name)).toMatchObject({ ok: false, code: 'bad-name' })
  expect(keptName(name)).toEqual({ ok: true, value: name })
})

test('a pile of accents is drawn only so high', () => {
  expect(withoutPiles(`${PILED} beat Zoë`)).toBe(`${PILED.slice(0, 7)} beat Zoë`)
})
