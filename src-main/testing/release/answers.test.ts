import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { openClub } from '../club'
import { FIXTURES, RELEASES, folderWithFixture, openFilledClub } from '../fixture'
import { repeatCall, textAsBytes } from './calls'
import { outputOf } from './commands'
import { dailyRuns, repeatRun, rollsToCome } from './seeds'

/** These answer with paths and sizes, or with how well the computer plays: only types are held. */
const BY_TYPE = ['backups', 'backUp', 'setBackupFolder', 'planRestore', 'par']

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))

/** Fractions may differ in their last places, from one build of V8 to another. */
function like(value) {
  if (Array.isArray(value)) return value.map(like)
  if (value && typeof value === 'object') return mapValues(value, like)
  return typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 6) : value
}

function typedLike(value) {
  if (value === null || typeof value === 'boolean') return value
  if (Array.isArray(value)) return expect.arrayContaining(value.slice(0, 1).map(typedLike))
  if (typeof value !== 'object') return expect.any(value.constructor)
  return expect.objectContaining(mapValues(value, typedLike))
}

/** The catalogue's lists may grow at their ends. */
const asFarAs = (then, now) => ({
  ...now,
  styles: now.styles.slice(0, then.styles.length),
  heroes: now.heroes.slice(0, then.heroes.length),
})

beforeEach(() => void vi.stubEnv('TZ', 'UTC'))
afterEach(() => void vi.unstubAllEnvs())

describe.each(RELEASES)('%s', (release) => {
  const read = (name) =>
    JSON.parse(readFileSync(join(FIXTURES, release, `${name}.json`), 'utf8'), textAsBytes)

  test('every call is still accepted, and its answer has only gained fields', async () => {
    const club = openClub({ seed: 'fixture' })
    for (const [number, call] of read('calls').entries()) {
      const { name, answer } = call
      const now = await repeatCall(club, call, number)
      if (name === 'catalogue') now.value = asFarAs(answer.value, now.value)
      const expected = BY_TYPE.includes(name) && answer.ok ? typedLike(answer) : like(answer)
      expect({ now }, `call ${number}, ${name}`).toMatchObject({ now: expected })
    }
  })

  test.each(read('runs'))('seed $seed deals and offers as it did', async (run) => {
    expect(await repeatRun(openClub(), run)).toEqual(run)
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
