import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { contract } from '#shared/contract'
import { openClub } from '../club'
import { FIXTURES, RELEASES, folderWithFixture, openFilledClub } from '../fixture'
import { recordCalls, repeatCall, textAsBytes } from './calls'
import { outputOf } from './commands'
import { dailyRuns, repeatRun, rollsToCome } from './seeds'

/** Only types are held of what has paths and sizes, or follows from a balance that may be tuned. */
const BY_TYPE = [
  ...['backups', 'backUp', 'setBackupFolder', 'planRestore'],
  ...['par', 'playComputers', 'runOptions', 'collection', 'awards', 'tour', 'tourResult'],
]

const isHeldByType = ({ name, input, answer: { value } }) =>
  BY_TYPE.includes(name) || input?.rules === 'adventure' || value?.seats?.some(({ rival }) => rival)

/** The same goes for fields that list content, to which a release may add. */
const CONTENT = ['ruleSets', 'trophies', 'earned']

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

/** Fractions may differ in their last places, from one build of V8 to another. */
function like(value) {
  if (Array.isArray(value)) return value.map(like)
  if (value && typeof value === 'object')
    return mapValues(value, (each, key) => (CONTENT.includes(key) ? typedLike(each) : like(each)))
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

test("the next release's fixtures will hold every call", async () => {
  const made = new Set((await recordCalls(openClub({ seed: 'fixture' }))).map(({ name }) => name))
  expect(Object.keys(contract).filter((name) => !made.has(name))).toEqual([])
})

describe.each(RELEASES)('%s', (release) => {
  const read = (name) =>
    JSON.parse(readFileSync(join(FIXTURES, release, `${name}.json`), 'utf8'), textAsBytes)

  test('every call is still accepted, and its answer has only gained fields', async () => {
    const club = openClub({ seed: 'fixture' })
    for (const [number, call] of read('calls').entries()) {
      const { name, answer } = call
      const now = await repeatCall(club, call, number)
      if (name === 'catalogue') now.value = asFarAs(answer.value, now.value)
      const expected = answer.ok && isHeldByType(call) ? typedLike(answer) : like(answer)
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
