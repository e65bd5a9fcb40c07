import { afterEach, expect, test, vi } from 'vitest'
import { dayOf } from '#shared/days'
import { readEnvelope } from './envelope'

afterEach(() => void vi.unstubAllEnvs())

const timeOf = (endedAt) => readEnvelope({ version: 1, game: 'tennis', endedAt }).endedAt

test.each(['America/New_York', 'UTC', 'Pacific/Auckland'])('a date is that day in %s', (zone) => {
  vi.stubEnv('TZ', zone)
  for (const day of ['2026-05-31', '2028-02-29', '1970-01-01']) expect(dayOf(timeOf(day))).toBe(day)
  expect(timeOf('2026-05-31 18:00')).toBe(new Date(2026, 4, 31, 18).getTime())
  expect(timeOf('2026-05-31T18:00:00+02:00')).toBe(Date.UTC(2026, 4, 31, 16))
})

test.each([
  '2026-02-31',
  '2026-02-29T10:00:00Z',
  '2026-04-31 18:00',
  '2026-05-31T25:00Z',
  '1969-12-31',
  '05/06/2026',
])('%s is refused', (text) => {
  expect(() => timeOf(text)).toThrow('"endedAt" must be a real date')
})
