import { expect, test } from 'vitest'
import { advance } from '../hero-run/advance'
import { deal } from '../hero-run/drawn'
import { byColour } from '../hero-run/colours'
import { setUpRun } from '../hero-run/rule-sets'
import { startRun } from '../hero-run/run'
import { playOut } from '../hero-run/simulated/play-out'
import { SEED, rect, setupOf, testHero, valueOf } from '../hero-run/testing/runs'
import { viewOf } from '../hero-run/view'
import { attemptsIn } from '.'

const VILLAIN = { id: 'cinder', name: 'Baron Cinder', leanings: ['red'] }

/** Each round is a list of `[die, target]`: one red die, put on one red cell. */
function classic(health, ...rounds) {
  const setup = setupOf([testHero({ health, storage: byColour(() => 10) })])
  const played = { kind: 'hero-run', setup, state: startRun(setup), entries: [], cues: [] }
  function step({ state, cues }) {
    played.state = state
    played.cues.push(...cues)
  }
  rounds.forEach((pairs, index) => {
    const rolls = byColour((colour) => (colour === 'red' ? pairs.map(([die]) => die) : []))
    const rectangles = pairs.map(([, target]) => rect('red', 1, target))
    step(deal({ ...played.state, round: index + 1 }, { villain: VILLAIN, rectangles, rolls }))
    pairs.forEach(([die], on) => {
      const { id } = played.state.turn.board.tray.find(({ value }) => value === die)
      step(valueOf(advance(played.state, { place: id, on })))
    })
    step(valueOf(advance(played.state, { end: true })))
  })
  expect(played.state.phase).toBe('over')
  return played
}

/** A hero too hardy to fall, who places nothing and gives up in the given round, if any. */
function adventure(rank, givesUpIn?) {
  const rules = valueOf(setUpRun(['pip'], { rules: 'adventure', edition: 1, rank }))
  const setup = { ...rules, players: ['Ann'], heroes: [{ ...rules.heroes[0], health: 9999 }] }
  const steps = []
  function idle(run) {
    if (run.round === givesUpIn) return [{ abandon: 0 }]
    if (run.phase === 'fork') return [{ path: 0 }]
    if (run.phase === 'placing') return [{ end: true }]
    return [viewOf(run).offers[0].replaces ? { reward: 0, replace: 0 } : { reward: 0 }]
  }
  const state = playOut(setup, SEED, idle, (step) => steps.push(step))
  const [entries, cues] = [steps.map(({ entry }) => entry), steps.flatMap(({ cues }) => cues)]
  return { kind: 'hero-run', setup, state, entries, cues }
}

function measure(trophy, played, daily = null) {
  const [attempts] = attemptsIn(played, { seats: [{ playerId: 1, level: null }], daily })
  const attempt = attempts.find((each) => each.trophy === trophy)
  return attempt?.figure ?? attempt?.parts
}

const times = (count, each) => Array(count).fill(each)
const SAFE = [[3, 3]]
/** It costs 5 health. */
const HIT = [[1, 6]]

test('Stayer leaves out the fatal round', () => {
  expect(measure('stayer', classic(5, ...times(20, SAFE), HIT))).toBe(20)
})

test('Haymaker is the best round survived', () => {
  // A 6 on a target of 1 scores 1 + 2 × 5.
  expect(measure('haymaker', classic(5, SAFE, times(10, [6, 1]), HIT))).toBe(110)
  expect(measure('haymaker', classic(5, SAFE, [...times(9, [6, 1]), ...HIT]))).toBe(3)
})

test('Not a Scratch starts again after any damage', () => {
  const run = classic(6, SAFE, SAFE, [[2, 3]], ...times(6, SAFE), HIT)
  expect(measure('unscathed', run)).toBe(6)
})

test('On the Nose counts neither over nor under', () => {
  const round = [
    [2, 2],
    [3, 3],
    [4, 4],
    [6, 6],
    [5, 4],
    [1, 2],
  ]
  expect(measure('on-the-nose', classic(6, round, HIT))).toBe(4)
})

test('By a Whisker counts the rounds survived after falling to exactly 1', () => {
  expect(measure('whisker', classic(6, SAFE, HIT, SAFE, SAFE, HIT))).toBe(2)
  expect(measure('whisker', classic(6, HIT, HIT))).toBe(0)
  expect(measure('whisker', classic(7, HIT, SAFE, HIT))).toBe(0)
})

test("Early Bird collects a daily run's date, unless it was given up", () => {
  expect(measure('early-bird', classic(5, HIT), '2026-05-13')).toEqual(['2026-05-13'])
  expect(measure('early-bird', adventure(1, 1), '2026-05-13')).toEqual([])
  expect(measure('early-bird', classic(5, HIT))).toBeUndefined()
})

test.each(['daybreak', 'legend'])('%s is the rank of an Adventure that was won', (trophy) => {
  expect(measure(trophy, adventure(2))).toBe(2)
  expect(measure(trophy, adventure(5))).toBe(5)
  expect(measure(trophy, adventure(5, 12))).toBe(0)
  expect(measure(trophy, classic(5, HIT))).toBeUndefined()
})

test("Rogues' Gallery collects the bosses of rounds 4 and 8, but not one that was fled", () => {
  const run = adventure(1, 12)
  const { met } = run.state.seats[0]
  expect(measure('rogues', run)).toEqual([met[3].villain.id, met[7].villain.id])
})

test("Classic's own trophies are not for an Adventure", () => {
  expect(['stayer', 'haymaker'].map((id) => measure(id, adventure(1)))).toEqual([
    undefined,
    undefined,
  ])
})
