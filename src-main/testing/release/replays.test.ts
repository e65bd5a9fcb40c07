import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { openClub } from '../club'
import { FIXTURES, RELEASES, folderWithFixture, openFilledClub } from '../fixture'
import { outputOf } from './commands'
import { dailyRuns, repeatRun, rollsToCome } from './seeds'

/** Fractions may differ in their last places, from one build of V8 to another. */
function like(value) {
  if (Array.isArray(value)) return value.map(like)
  if (value && typeof value === 'object')
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, like(each)]))
  return typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 6) : value
}

beforeEach(() => void vi.stubEnv('TZ', 'UTC'))
afterEach(() => void vi.unstubAllEnvs())

describe.each(RELEASES)('%s', (release) => {
  const read = (name) => JSON.parse(readFileSync(join(FIXTURES, release, `${name}.json`), 'utf8'))

  test.each(read('runs'))('seed $seed deals and offers as it did', async (run) => {
    expect(await repeatRun(openClub(), run)).toEqual({ summary: expect.any(String), ...run })
  })

  test('each date has the seed and the hero that it had', async () => {
    expect(await dailyRuns(openClub())).toEqual(read('daily'))
  })

  test('a saved match goes on with the rolls that it had coming', async () => {
    const club = await openFilledClub(folderWithFixture(release))
    expect(await rollsToCome(club)).toEqual(read('rolls'))
  })

  test.each(read('commands'))('$command prints what it did', ({ command, content, ...then }) => {
    const { status, lines } = outputOf(command, content, openClub().world.picked)
    expect(status).toBe(then.status)
    if (command === 'replay') expect(lines).toEqual(then.lines)
    else
      expect(lines.map((line) => JSON.parse(line))).toEqual(
        like(then.lines.map((line) => JSON.parse(line))),
      )
  })
})
