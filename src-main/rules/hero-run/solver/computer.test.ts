import { expect, test } from 'vitest'
import { playThrough } from '../../played'
import { heroOf } from '../heroes'
import { startRun } from '../run'
import { playOut } from '../simulated/play-out'
import { careless, sensible } from '../simulated/players'
import { trial } from '../simulated/trials'
import { SEED, after, dealt, frozen, opened, rect, setupOf, testHero } from '../testing/runs'
import { roundsOf } from '../rounds'
import { viewOf } from '../view'
import { computerMoves, hintFor, par, reviewRun } from '.'

const facing = (rolls, rectangles, hero = testHero(), cap?) =>
  frozen(dealt(rolls, rectangles, startRun(setupOf([hero], cap))))
const [end, reset] = [{ end: true }, { reset: true }]

test('it keeps a die that is not needed, except in a last round', () => {
  const [rolls, easy] = [{ red: [6, 2] }, [rect('red', 2, 2)]]
  expect(computerMoves(facing(rolls, easy))).toEqual([{ place: 1, on: 0 }, end])
  expect(computerMoves(facing(rolls, easy, testHero(), 1))).toHaveLength(3)
  const doomed = facing(rolls, [...easy, rect('blue', 4, 24)], testHero({ health: 1 }))
  expect(viewOf(after(doomed, ...computerMoves(doomed))).seats[0].score).toBe(14)
})

test('it spends good dice on a small gap only to stay alive', () => {
  const choice = (health) =>
    computerMoves(facing({ red: [6, 6] }, [rect('blue', 1, 1)], testHero({ health })))
  expect(choice(500)).toEqual([end])
  expect(choice(1)).toEqual([{ bucket: [0, 1] }, { place: 2, on: 0 }, end])
})

test('it takes dice early, and health when the end is near', () => {
  const run = after(opened([testHero({ health: 60 })]), end)
  const offers = [{ kind: 'health' }, { kind: 'dice', colours: ['red', 'blue'] }]
  expect(computerMoves({ ...run, offers })).toEqual([{ reward: 1 }])
  const seats = [{ ...run.seats[0], health: 2 }]
  expect(computerMoves({ ...run, offers, seats, round: 30 })).toEqual([{ reward: 0 }])
})

test('it and the hint both start from the round as it was dealt', () => {
  const fresh = opened()
  const touched = after(fresh, { bucket: [0, 1] })
  expect(computerMoves(touched)).toEqual([reset, ...computerMoves(fresh)])
  const { steps, score, damage, rectangles } = hintFor(touched)
  expect(viewOf(after(touched, reset, ...steps))).toMatchObject({
    end: { score, damage },
    rectangles,
  })
})

test('par is what the computer scores in any seat of a race on that seed', () => {
  const heroes = [heroOf('pip'), heroOf('nox')]
  const progress = []
  const alone = par(setupOf([heroes[1]], 4), SEED, (done) => progress.push(done))
  const race = playOut(setupOf(heroes, 4), SEED, computerMoves)
  expect(race.seats[1]).toMatchObject(alone)
  expect(progress).toEqual([0.25, 0.5, 0.75, 1])
  expect(computerMoves(race)).toEqual([])
})

test('the computer beats the sensible player, who beats the careless one', () => {
  const [best, good, poor] = [computerMoves, sensible, careless].map(
    (player) => trial(heroOf('ember'), player, 5).score,
  )
  expect(best).toBeGreaterThan(1.15 * good)
  expect(good).toBeGreaterThan(poor)
})

test('review finds damage to avoid in careless play, and none in hinted play', () => {
  const setup = setupOf([heroOf('bramble'), heroOf('bramble')], 5)
  const hinted = (run) => (run.phase === 'reward' ? [{ reward: 0 }] : [...hintFor(run).steps, end])
  const entries = []
  const player = (run) => [careless, hinted][run.seat](run)
  playOut(setup, SEED, player, ({ entry }) => entries.push(entry))

  const progress = []
  const { rounds, totals } = reviewRun(setup, entries, (done) => progress.push(done))
  expect(totals[0].avoidable).toBeGreaterThan(0)
  expect(totals[1].avoidable).toBe(0)
  expect(rounds.map(({ damage }) => damage)).toEqual(
    roundsOf(setup, entries).map(({ damage }) => damage),
  )
  const lesson = rounds.findIndex(({ better }) => better)
  const deals = entries.flatMap((entry, at) => (entry.deal ? at : []))
  const { state } = playThrough('hero-run', setup, entries.slice(0, deals[lesson] + 1))
  const { damage } = viewOf(after(state, ...rounds[lesson].better.steps)).end
  expect(damage).toBe(rounds[lesson].leastDamage)
  expect(damage).toBeLessThan(rounds[lesson].damage)
  expect([progress.length, progress.at(-1)]).toEqual([10, 1])
})
