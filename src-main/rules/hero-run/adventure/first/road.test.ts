import { describe, expect, onTestFinished, test } from 'vitest'
import { playThrough } from '../../../played'
import { FIRST_BOOK } from '../../effects/books/first'
import { runEntry, runSetup, standing } from '../../record'
import { apply, opening, replay, startRun } from '../../run'
import { careless } from '../../simulated/adventurers'
import { playOut } from '../../simulated/play-out'
import { adventureSetup, roundWith } from '../../testing/rounds'
import { SEED, after, valueOf } from '../../testing/runs'
import { viewOf } from '../../view'

const withHealth = (setup, ...healths) => ({
  ...setup,
  heroes: setup.heroes.map((hero, seat) => ({ ...hero, health: healths[seat] })),
})

function logOf(setup) {
  const steps = []
  const run = playOut(setup, SEED, careless, (step) => steps.push(step))
  return {
    run,
    entries: steps.map(({ entry }) => entry),
    cues: steps.flatMap(({ cues }) => cues),
  }
}

const sturdy = {
  ...withHealth(adventureSetup(), 900),
  terms: { healing: 8, rest: 3, healthScore: 5 },
}
const ofType = (cues, type) => cues.filter((cue) => cue.type === type)

test('three acts of three forks and a boss end in a win, which scores the health that is left', () => {
  const { run, cues } = logOf(sturdy)
  const forks = ofType(cues, 'forked')
  expect(forks.map(({ round }) => round)).toEqual([1, 2, 3, 5, 6, 7, 9, 10, 11])
  expect(forks.filter(({ newAct }) => newAct).map(({ round }) => round)).toEqual([1, 5, 9])
  const bosses = ofType(cues, 'dealt').filter(({ villain }) => villain.grade === 'boss')
  expect(bosses.map(({ round }) => round)).toEqual([4, 8, 12])
  expect(viewOf(run).road.acts.map(({ boss }) => boss)).toEqual(
    bosses.map(({ villain }) => villain),
  )
  expect(ofType(cues, 'rested').map(({ heal }) => heal)).toEqual([3, 3])

  const { health, total } = ofType(cues, 'round-ended').at(-1)
  expect(cues.at(-2)).toEqual({ type: 'won', seat: 0, bonus: 5 * health })
  expect(standing(run)).toMatchObject({ status: ['won'], score: [total + 5 * health] })
})

test('the story names who ended a run, and its best round', () => {
  const { run, cues } = logOf(withHealth(adventureSetup(), 12))
  const [ended] = ofType(cues, 'round-ended').toSorted((a, b) => b.score - a.score)
  const dealt = ofType(cues, 'dealt')
  expect(viewOf(run).seats[0]).toMatchObject({
    status: 'dead',
    endedBy: dealt.at(-1).villain,
    bestRound: { round: ended.round, score: ended.score, villain: dealt[ended.round - 1].villain },
  })
})

test('a fork shows only the boss of its own act, and takes no dice', () => {
  const { state } = opening(startRun(adventureSetup()), SEED)
  const view = viewOf(state)
  expect(view).toMatchObject({ phase: 'fork', villain: null, rectangles: [], end: null })
  expect(view.paths.map(({ grade }) => grade)).toEqual(['plain', 'fierce'])
  expect(view.road.acts.map(({ boss }) => boss?.grade)).toEqual(['boss', undefined, undefined])
  expect(apply(state, { end: true }, SEED).message).toBe('A path must be chosen first')
  expect(apply(state, { path: 2 }, SEED).code).toBe('not-on-offer')
  expect(viewOf(after(state, { abandon: 0 }))).toMatchObject({ phase: 'over', villain: null })
})

test('each rank is harder than the last on one seed', () => {
  const burdens = [1, 2, 3, 4, 5].map((rank) => {
    const setup = withHealth(adventureSetup(['pip'], { rank }), 900)
    const targets = ofType(logOf(setup).cues, 'dealt').flatMap(({ rectangles }) => rectangles)
    return targets.reduce((total, { target }) => total + target, -2 * setup.terms.rest)
  })
  expect([...new Set(burdens)].sort((a, b) => a - b)).toEqual(burdens)
})

test('a seat in a race meets what it would alone, and a cap ends it unwon', () => {
  const race = logOf(withHealth(adventureSetup(['nox', 'tock'], { roundCap: 5 }), 900, 900)).run
  const alone = logOf(withHealth(adventureSetup(['tock'], { roundCap: 5 }), 900)).run
  expect(race.seats[1]).toEqual(alone.seats[0])
  expect(alone.seats[0]).toMatchObject({ status: 'finished', rounds: 5, bonus: 0 })
})

test('a sixth relic takes the place of one that the player names, and is never forced', () => {
  const relics = ['needle', 'ladle', 'acorn', 'fang', 'ruby']
  const start = roundWith({ relics })
  const villain = { ...start.turn.villain, prize: 'treasure' }
  const run = after({ ...start, turn: { ...start.turn, villain } }, { end: true })
  const { offers } = viewOf(run)
  expect(offers.map(({ replaces }) => replaces)).toEqual([true, true, false])
  expect(apply(run, { reward: 0 }, SEED).message).toBe(
    'A hero carries 5 relics, so one must be given up',
  )
  expect(apply(run, { reward: 2, replace: 0 }, SEED).ok).toBe(false)
  const held = after(run, { reward: 1, replace: 3 }).seats[0].relics
  expect(held.map(({ id }) => id)).toEqual(relics.with(3, offers[1].relic.id))
})

describe('a record', () => {
  const { run, entries } = logOf(sturdy)

  test('replays the same after every relic has been rebalanced', () => {
    for (const relic of Object.values(FIRST_BOOK.relics)) {
      const { numbers } = relic
      relic.numbers = numbers.map((number) => number + 1)
      onTestFinished(() => void (relic.numbers = numbers))
    }
    expect(logOf(sturdy).run.seats).not.toEqual(run.seats)
    expect(playThrough('hero-run', sturdy, entries).state.seats).toEqual(run.seats)
  })

  const [{ fork }, { deal }] = entries
  const atFork = valueOf(replay(startRun(sturdy), { fork })).state

  test.each([
    [startRun(sturdy), { deal }, 'No round is dealt after this move'],
    [
      startRun(sturdy),
      { fork: { ...fork, paths: [fork.paths[0]] } },
      'A fork has two different villains',
    ],
    [atFork, { path: 1, deal }, `Round 1 is against ${fork.paths[1].name}, as the fork showed`],
    [
      atFork,
      { path: 0, deal: { ...deal, villain: { ...deal.villain, traits: [] } } },
      `Round 1 is against ${deal.villain.name}, as the fork showed`,
    ],
    [atFork, { path: 0, deal: { ...deal, rectangles: [] } }, 'An attack has 1 to 14 cells, not 0'],
  ])('with an impossible draw is refused (%#)', (before, entry, message) => {
    expect(replay(before, entry).message).toBe(message)
  })

  const offering = (relic) => ({ end: true, offers: [{ kind: 'Relic', relic }] })

  test.each([
    [runEntry, offering({ id: 'Coal', numbers: [7] }), 'A die cannot show 7'],
    [runEntry, offering({ id: 'nest', numbers: [4] }), 'Nest Egg has 2 numbers, not 1'],
    [runSetup, { ...sturdy, rank: 6 }, 'Adventure has no rank 6'],
    [runSetup, { ...sturdy, terms: null }, 'An Adventure has a "rank" and "terms"'],
    [runSetup, { ...sturdy, rules: 'Classic' }, 'Classic has no ranks'],
  ])('with impossible numbers is refused (%#)', (schema, part, message) => {
    expect(schema.safeParse(part).error.issues[0].message).toBe(message)
  })
})
