import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openClub, sitter } from '../../testing/club'
import { openEvent, ratings, tennisTerms } from '../../testing/events'
import { RECOUNTS, eloOf } from '../../testing/recount'

const STEPS = 25
const MOVES = 'type type play join replace correct correct void restore'.split(' ')

/** A night's table reads the score of a game played here, which this list of facts does not keep. */
const movesIn = (kind) => MOVES.filter((move) => kind !== 'games-night' || move !== 'play')

/** Everyone else has lost all their lives, and nobody has lost more. */
const lastStanding = (lives) => (names, facts) => {
  const losses = (name) => facts.filter(({ loser }) => loser === name).length
  expect(names.filter((name) => losses(name) > lives)).toEqual([])
  return names.filter((name) => losses(name) < lives)
}

const CHAMPIONS = {
  'single-elimination': lastStanding(1),
  'double-elimination': lastStanding(2),
  'round-robin'(names, facts) {
    expect(facts).toHaveLength((names.length * (names.length - 1)) / 2)
    return RECOUNTS['round-robin'](names, facts).champions
  },
  ladder: (names, facts) => RECOUNTS.ladder(names, facts).order.slice(0, 1),
  'games-night'(names, facts) {
    const played = (name) => facts.filter(({ pair }) => pair.includes(name)).length
    const share = (name) => facts.filter(({ winner }) => winner === name).length / played(name)
    const busy = names.filter((name) => 2 * played(name) >= Math.max(1, ...names.map(played)))
    const games = (name) =>
      facts
        .filter(({ pair }) => pair.includes(name))
        .reduce((sum, { winner, conceded }) => sum + (winner === name ? 1 : -1) * (4 - conceded), 0)
    const best = (some, by) => some.filter((name) => by(name) === Math.max(...some.map(by)))
    return best(best(busy, share), (name) => games(name) / played(name))
  },
}

/** Runs an event to its end, keeping its own list of who is in and who beat whom. */
async function runEvent(kind, roll, done) {
  const club = openClub()
  let people = 0
  const stranger = () => `Player ${++people}`
  const names = Array.from({ length: 3 + roll(4) }, stranger)
  const terms = tennisTerms({ format: 'short-set', countTyped: true })
  const event = await openEvent(club, kind, names, { terms })
  const attempt = (name, input) => club.attempt(name, { event: event.id, ...input })
  const pick = (items) => items[roll(items.length || 1)]
  const facts = []
  const standing = () => facts.filter(({ voided }) => !voided)
  const resultOf = (pair) => {
    const [winner, loser] = roll(2) ? pair : pair.toReversed()
    return { winner, loser, conceded: roll(3) }
  }

  async function enter(how) {
    if (kind === 'ladder') {
      const rungs = await event.rungs()
      const above = roll(rungs.length - 1)
      await event.challenge(rungs[above + 1], rungs[above])
    }
    const open = await event.open()
    const pair = (kind === 'games-night' ? open[0] : pick(open))?.split(' v ')
    if (!pair) return false
    const { winner, loser, conceded } = resultOf(pair)
    await (how === 'type' ? event.type(winner, loser, `4-${conceded}`) : event.beat(winner, loser))
    const [{ id }] = (await event.view()).results
    return facts.push({ id, pair, winner, loser, conceded: how === 'type' ? conceded : null })
  }

  async function join() {
    const [name, before] = [stranger(), await event.view()]
    const { ok } = await attempt('joinEvent', { members: [sitter(name)] })
    expect(ok).toBe(before.noJoining === null)
    if (!kind.endsWith('elimination')) expect(ok).toBe(true)
    const told = ({ results }) => results.map(({ canCorrect, canRestore, ...line }) => line)
    expect(told(await event.view())).toEqual(told(before))
    return ok && names.push(name)
  }

  async function replace() {
    const [name, by] = [pick(names), stranger()]
    const { ok } = await attempt('replaceEntrant', {
      entrant: await event.idOf(name),
      by: sitter(by),
    })
    expect(ok).toBe(!standing().some(({ pair }) => pair.includes(name)))
    return ok && (names[names.indexOf(name)] = by)
  }

  /** Which later results fall or return is read from the club; the ending checks that too. */
  async function amend(name, fact, input, change = {}) {
    const line = (await event.view()).results.find(({ id }) => id === fact.id)
    const answer = await attempt(name, { result: fact.id, ...input, confirmed: true })
    expect(answer.ok).toBe(
      name === 'correctResult' ? line.canCorrect : input.voided || line.canRestore,
    )
    if (answer.code === 'cannot-restore') return false
    expect(answer).toMatchObject({ ok: true })
    Object.assign(fact, change)
    const { results } = await event.view()
    for (const one of facts) one.voided = results.find(({ id }) => id === one.id).voided
    return true
  }

  async function correct(fact) {
    const result = resultOf(fact.pair)
    const input = { winner: await event.idOf(result.winner), score: `4-${result.conceded}` }
    return amend('correctResult', fact, input, result)
  }

  const onOne = (which, act) => () => facts.some(which) && act(pick(facts.filter(which)))
  const mark = (voided) => (fact) => amend('voidResult', fact, { voided })
  const moves = {
    type: () => enter('type'),
    play: () => enter('play'),
    join,
    replace,
    correct: onOne(({ pair }) => pair.every((name) => names.includes(name)), correct),
    void: onOne(({ voided }) => !voided, mark(true)),
    restore: onOne(({ voided }) => voided, mark(false)),
  }

  for (let step = 0; step < STEPS; step++) {
    const move = pick(movesIn(kind))
    if (await moves[move]()) done.add(move)
  }
  if (['ladder', 'games-night'].includes(kind)) await event.call('endSeason')
  else while (await enter('type'));

  expect((await event.view()).entrants.map(({ name }) => name)).toEqual(names)
  expect(await event.champions()).toEqual(CHAMPIONS[kind](names, standing()))
  expect(await ratings(club)).toEqual(eloOf(standing().map(({ winner, loser }) => [winner, loser])))
  const board = await club.call('leaderboard', { mode: 'singles', by: 'wins', period: 'all' })
  for (const name of names) {
    const wins = standing().filter(({ winner }) => winner === name).length
    expect(board.find((row) => row.name === name)?.won ?? 0).toBe(wins)
  }
}

test.each(Object.keys(CHAMPIONS))(
  'a %s with latecomers, replacements, corrections and voids has the right champion and ratings',
  async (kind) => {
    const done = new Set()
    const property = fc.asyncProperty(fc.noBias(fc.infiniteStream(fc.nat())), (stream) =>
      runEvent(kind, (sides) => stream.next().value % sides, done),
    )
    await fc.assert(property, { numRuns: 8, seed: 13 })
    expect(done).toEqual(new Set(movesIn(kind)))
  },
  60_000,
)
