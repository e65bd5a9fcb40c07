import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { contract } from '#shared/contract'
import { backupCalls } from '#shared/contract/backups'
import { Refused } from '#shared/result'
import { connect } from '../store/database/open'
import { FIXTURES, openFilledClub } from '../testing/fixture'
import { junk, shapedLike, withOneChanged } from '../testing/inputs'

// Every bad case here is bad by the way it is made. None is chosen by asking the validator.

const NAMES = Object.keys(contract)
const pick = fc.noBias(fc.nat())
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns })
const released = (name) => readFileSync(join(FIXTURES, 'version-1', name), 'utf8').trim()

/** So many calls of each name, with inputs made by `inputOf`. */
const eachOf = (names, count, inputOf) =>
  names.flatMap((name) => sample(inputOf(name), count).map((input) => [name, input]))

const shaped = (known?) => (name) => shapedLike(contract[name].input, known)

const needing = (...keys) =>
  NAMES.filter((name) =>
    keys.some((key) => contract[name].input.shape?.[key]?.def.type === 'number'),
  )

/** Inputs that the contract accepts, so that one change is the only fault. */
const good = (name) =>
  shaped({ game: fc.constant(1) })(name).filter(
    (input) => contract[name].input.safeParse(input).success,
  )

/** No place in any input takes one of these. */
const impossible = fc.constantFrom(7n, NaN, Infinity, -Infinity)

const spoilt = (inputOf, other) => (name) =>
  fc.tuple(inputOf(name), pick, other).map((change) => withOneChanged(...change))

/** A number or a switch sent as text, as a form would send it. */
const asText = eachOf(NAMES, 2, good).flatMap(([name, input]) =>
  Object.entries(input ?? {})
    .filter(([, value]) => ['number', 'boolean'].includes(typeof value))
    .map(([key, value]) => [name, { ...input, [key]: `${value}` }]),
)

const unknown = fc.tuple(
  fc.oneof(
    junk.filter((name) => !NAMES.includes(name)),
    fc.constantFrom('constructor', '__proto__', 'toString'),
  ),
  junk,
)

const mangled = fc
  .constantFrom(released('tennis.json'), released('hero-run.json'))
  .chain((file) => {
    const { setup, moves, ...head } = JSON.parse(file)
    const place = pick.map((number) => number % file.length)
    const withMoves = (moves) => JSON.stringify({ ...head, setup, moves })
    const unfit = fc.constantFrom(-1, 0.5, 1e99, [[[]]], { roll: {} })
    return fc.oneof(
      place.map((end) => file.slice(0, end)),
      place.map((at) => `${file.slice(0, at)}\u0001${file.slice(at + 1)}`),
      fc.tuple(pick, unfit).map(([at, other]) => withMoves(withOneChanged(moves, at, other))),
      fc
        .tuple(pick, unfit)
        .map(([at, other]) =>
          JSON.stringify({ ...head, moves, setup: withOneChanged(setup, at, other) }),
        ),
      pick.map((at) => withMoves([...moves, moves[at % moves.length]])),
    )
  })
  .map((text) => ['openFiles', { dropped: [{ name: 'game.json', bytes: Buffer.from(text) }] }])

/** Makes each call, and returns its code (`ok` if it was answered) and whether it changed the club. */
async function outcomesOf(club, calls) {
  // Another connection sees this number move with every commit.
  const watcher = connect(club.file)
  onTestFinished(() => watcher.close())
  const outcomes = []
  for (const [name, input] of calls) {
    const before = watcher.value('PRAGMA data_version')
    const { code = 'ok', message } = await club.attempt(name, input)
    const changed = watcher.value('PRAGMA data_version') !== before
    outcomes.push({ name, input, code, message, changed })
  }
  return outcomes
}

const firstFew = (outcomes) => outcomes.slice(0, 5).map((each) => fc.stringify(each).slice(0, 500))

const absent = fc.integer({ min: 1000 })
const IDS = ['game', 'player', 'event']
const withAbsent = (keys) => (name) =>
  fc.tuple(good(name), absent).map(([input, id]) => {
    const key = keys.find((key) => key in input)
    return { ...input, [key]: id }
  })

test.each([
  ['an unknown name', 'malformed', () => sample(unknown, 300)],
  ['an impossible value', 'malformed', () => eachOf(NAMES, 25, spoilt(good, impossible))],
  ['a number or a switch as text', 'malformed', () => asText],
  ['an id that nothing has', 'not-found', () => eachOf(needing(...IDS), 10, withAbsent(IDS))],
  [
    'a position that has passed',
    'stale',
    () => eachOf(needing('position'), 10, withAbsent(['position'])),
  ],
  ['a mangled file', 'bad-file', () => sample(mangled, 1000)],
])('%s is refused as %s, and changes nothing', async (_, refusal, calls) => {
  const club = await openFilledClub()
  const outcomes = await outcomesOf(club, calls())
  expect(outcomes.length).toBeGreaterThan(20)
  expect(firstFew(outcomes.filter(({ code, changed }) => code !== refusal || changed))).toEqual([])
  expect(club.faults).toEqual([])
})

test('calls at random are answered or refused, and a refusal changes nothing', async () => {
  const club = await openFilledClub()
  // The searches have tests of their own, and would take minutes here.
  club.services.search.run = () => Promise.reject(new Refused('cancelled', 'That was cancelled'))
  const { store } = club.services
  const known = { game: fc.integer({ min: 1, max: 16 }), event: fc.integer({ min: 1, max: 3 }) }
  const inPlay = NAMES.filter((name) => !(name in backupCalls))
  const all = eachOf(inPlay, 50, shaped(known))

  function* calls() {
    for (const [name, input] of sample(fc.shuffledSubarray(all, { minLength: all.length }), 1)[0]) {
      const position =
        input?.game && store.value('SELECT position FROM games WHERE id = ?', input.game)
      yield [name, input?.position === undefined ? input : { ...input, position: position ?? 0 }]
    }
  }
  const outcomes = await outcomesOf(club, calls())
  const isWrong = ({ code, changed }) => code === 'internal' || (code !== 'ok' && changed)
  expect(firstFew(outcomes.filter(isWrong))).toEqual([])
  expect(store.all('PRAGMA foreign_key_check')).toEqual([])

  const answered = outcomes.filter(({ code }) => code === 'ok')
  expect(answered.length).toBeGreaterThan(outcomes.length / 4)
  expect(answered.filter(({ changed }) => changed).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['addPlayers', 'startLesson', 'saveSettings', 'voidGame']),
  )
})
