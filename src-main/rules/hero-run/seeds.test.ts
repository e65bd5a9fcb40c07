import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededDice } from '../dice'
import { dailyRun, newSeed, readSeed } from './seeds'

test('a new seed reads back as itself, however it is typed', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('', ' ', ' – ', '--'), (n, gap) => {
      const seed = newSeed(seededDice(n))
      expect(seed).toMatch(/^[0-9A-Z]{4}-[0-9A-Z]{4}$/)
      expect(readSeed(` ${seed.toLowerCase().replace('-', gap)}\n`).value).toBe(seed)
    }),
  )
})

test('look-alike letters are read as what they look like', () => {
  expect(readSeed('oIlS bzuＡ').value).toBe('0115-82VA')
})

test.each([
  ['', 'A seed has 8 letters and digits, not 0'],
  ['ACDE-FGHJ-K', 'A seed has 8 letters and digits, not 9'],
  ['ACDE-FGH?', 'A seed has only letters and digits, not "?"'],
])('%j is refused', (text, message) => {
  expect(readSeed(text)).toEqual({ ok: false, code: 'malformed', message })
})

test('eight days running have eight seeds and eight heroes, across a new year', () => {
  const days = ['28', '29', '30', '31'].map((day) => `2026-12-${day}`)
  const runs = [...days, ...[1, 2, 3, 4].map((day) => `2027-01-0${day}`)].map(dailyRun)
  expect(new Set(runs.map(({ seed }) => seed)).size).toBe(8)
  expect(runs.map(({ heroId }) => heroId).join(' ')).toBe(
    'tock bramble pip ember marlow sorrel bea nox',
  )
  expect(() => dailyRun('tomorrow')).toThrow('tomorrow is not a date')
})
