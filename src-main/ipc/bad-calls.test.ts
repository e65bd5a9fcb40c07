import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { contract } from '#shared/contract'
import { backupCalls } from '#shared/contract/backups'
import { GAME_KINDS } from '#shared/games'
import { Refused } from '#shared/result'
import { connect } from '../store/open'
import { FIXTURES, openFilledClub } from '../testing/fixture'
import { junk, shapedLike, withOneChanged } from '../testing/inputs'
import { readInput } from './dispatch'

const NAMES = Object.keys(contract)
const pick = fc.noBias(fc.nat())
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns })
const accepts = ([name, input]) => readInput(name, input).ok

const callsOf = (names, known?) =>
  fc.oneof(
    ...names.map((name) => fc.tuple(fc.constant(name), shapedLike(contract[name].input, known))),
  )

const needing = (...keys) =>
  NAMES.filter((name) =>
    keys.some((key) => contract[name].input.shape?.[key]?.safeParse(undefined).success === false),
  )

const unknown = fc.tuple(
  fc.oneof(junk, fc.constantFrom('constructor', '__proto__', 'toString')),
  junk,
)

const malformed = fc
  .tuple(callsOf(NAMES), pick, junk)
  .map(([[name, input], place, other]) => [name, withOneChanged(input, place, other)])
  .filter((call) => !accepts(call))

const absent = fc.integer({ min: 1000 })
const aboutNothing = callsOf(needing('game', 'player', 'event'), {
  game: absent,
  player: absent,
  event: absent,
}).filter(accepts)
const stale = callsOf(needing('position'), {
  game: fc.integer({ min: 1, max: 13 }),
  position: absent,
}).filter(accepts)

const mangled = fc
  .constantFrom(
    ...GAME_KINDS.map((kind) =>
      readFileSync(join(FIXTURES, `version-1/${kind}.json`), 'utf8').trim(),
    ),
  )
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

/** Makes each call, and returns those whose outcome `isRight` turns down. */
async function wrongOutcomes(club, calls, isRight) {
  // Another connection sees this number move with every commit.
  const watcher = connect(club.file)
  onTestFinished(() => watcher.close())
  const wrong = []
  for (const [name, input] of calls) {
    const before = watcher.value('PRAGMA data_version')
    const result = await club.attempt(name, input)
    const changed = watcher.value('PRAGMA data_version') !== before
    if (result.code === 'internal' || !isRight(result, changed))
      wrong.push(`${fc.stringify([name, input]).slice(0, 300)}: ${result.message ?? 'accepted'}`)
  }
  return wrong.slice(0, 10)
}

test('10,000 bad calls and mangled files are all refused, and change nothing', async () => {
  const club = await openFilledClub()
  const before = club.dump()
  const calls = [
    ...sample(unknown, 500),
    ...sample(malformed, 5000),
    ...sample(aboutNothing, 1500),
    ...sample(stale, 1000),
    ...sample(mangled, 2000),
  ]
  expect(calls.map(([name]) => name)).toEqual(expect.arrayContaining(NAMES))
  expect(await wrongOutcomes(club, calls, ({ ok }, changed) => !ok && !changed)).toEqual([])
  expect(club.faults).toEqual([])
  expect(club.dump()).toEqual(before)
})

test('well-formed calls at random are answered or refused, and a refusal changes nothing', async () => {
  const club = await openFilledClub()
  // The searches have tests of their own, and would take minutes here.
  club.services.search.run = () => Promise.reject(new Refused('cancelled', 'That was cancelled'))
  const { store } = club.services
  const known = { game: fc.integer({ min: 1, max: 16 }), event: fc.integer({ min: 1, max: 3 }) }
  const inPlay = NAMES.filter((name) => !(name in backupCalls))

  function* calls() {
    for (const [name, input] of sample(callsOf(inPlay, known).filter(accepts), 3000)) {
      const position =
        input?.game && store.value('SELECT position FROM games WHERE id = ?', input.game)
      yield [name, input?.position === undefined ? input : { ...input, position: position ?? 0 }]
    }
  }
  expect(await wrongOutcomes(club, calls(), ({ ok }, changed) => ok || !changed)).toEqual([])
  expect(store.all('PRAGMA foreign_key_check')).toEqual([])
})
