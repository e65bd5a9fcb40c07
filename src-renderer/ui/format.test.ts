import { expect, test } from 'vitest'
import { briefAmong, briefs } from './format'

test.each([
  [
    ['Bartholomew', 'Maximiliana Featherstonehaugh'],
    ['Bartholomew', 'Maximiliana Fea…'],
  ],
  [
    ['Alexandra Robinson-Smith', 'Alexandra Robinson-Jones'],
    ['Alexandra…Smith', 'Alexandra…Jones'],
  ],
  [
    ['Alexandra Robinson the elder', 'Alexandra Robinson'],
    ['Alexandra…the e…', 'Alexandra…inson'],
  ],
])('long names are cut, but keep what tells them apart: %j', (names, cut) => {
  expect(briefs(names)).toEqual(cut)
})

test('names that no cut would tell apart are left whole', () => {
  const names = ['11', '12', '21', '22'].map(([a, b]) => `${'x'.repeat(16)}${a}yyyyyyyy${b}`)
  expect(briefs(names)).toEqual(names)
})

test('twelve letters are never cut, however little room there is', () => {
  expect(briefAmong([])('Konstantinos', 3)).toBe('Konstantinos')
})
