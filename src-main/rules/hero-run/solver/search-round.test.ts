import { expect, test } from 'vitest'
import { playThrough } from '../../played'
import { careless } from '../simulated/adventurers'
import { playOut } from '../simulated/play-out'
import { bestOfEveryPlay } from '../testing/every-play'
import { adventureSetup, roundWith, spelt } from '../testing/rounds'
import { SEED, after } from '../testing/runs'
import { viewOf } from '../view'
import { computerMoves, hintFor, par, reviewRun } from '.'

const hinted = (run) => viewOf(after(run, ...hintFor(run).steps))

// prettier-ignore
test.each([
  { dice: 'r6 r4 b6', attack: 'r2:9', traits: [['melt', 1]], power: 'flip' },
  { dice: 'r1 r6 g2 g2', attack: 'r1:6 b1:5', traits: ['eclipse'], power: 'hex' },
  { dice: 'r5 b3 g4 y1', attack: 'r2:7 b1:4', traits: ['mirror', 'dazzle'], power: 'sync' },
  { dice: 'r5 r2 g6 g1', attack: 'r2:8 b2:6', traits: ['riddle'], relics: ['lodestone'], power: 'split' },
  { dice: 'r6 b6 b5 y1', attack: 'r1:2 g2:9', traits: ['frost'], relics: ['umbrella'], power: 'flood' },
  { dice: 'r3 r3 b2 g5', attack: 'r2:9 b2:5 y1:3', traits: ['rout'], relics: ['scales', 'quilt'], power: 'leap' },
])('the hint is as good as any play of %j', (round) => {
  const run = roundWith(round)
  const best = bestOfEveryPlay(run.turn)
  expect(hintFor(run)).toMatchObject(best)
  expect(hinted(run).end).toMatchObject(best)
})

test('the search follows any scoring', () => {
  const run = roundWith({ dice: 'r6 r2 r1', attack: 'r3:3' })
  const scoring = { score: (sum, target) => (sum === target ? 50 : 0), damage: () => 0 }
  const turn = { ...run.turn, power: undefined, conditions: { ...run.turn.conditions, scoring } }
  expect(hintFor({ ...run, turn }).score).toBe(50)
  expect(after({ ...run, turn }, ...computerMoves({ ...run, turn })).seats[0].score).toBe(50)
})

test('the computer keeps dice for a relic that pays for it, but not at the cost of its life', () => {
  const kept = (relics, health = 30) => {
    const run = roundWith({ dice: 'r2 g1', attack: 'r1:5', relics, health })
    return spelt(after(run, ...computerMoves(run)).seats[0].kept)
  }
  expect(kept([])).toBe('g1')
  expect(kept([['nest', 2, 9]])).toBe('g1 r2')
  expect(kept([['nest', 2, 9]], 2)).toBe('g1')
})

test('par is what the computer scores in a race, and review finds what careless play let through', () => {
  const setup = adventureSetup(['bramble', 'bramble'], { roundCap: 5 })
  const entries = []
  const player = (run) => [careless, computerMoves][run.seat](run)
  const race = playOut(setup, SEED, player, ({ entry }) => entries.push(entry))
  expect(race.seats[1]).toMatchObject(par(setup, SEED))

  const { rounds } = reviewRun(setup, entries)
  const lesson = rounds.findIndex(({ seat, better }) => seat === 0 && better)
  const deals = entries.flatMap((entry, at) => (entry.deal ? at : []))
  const { state } = playThrough('hero-run', setup, entries.slice(0, deals[lesson] + 1))
  const { damage } = viewOf(after(state, ...rounds[lesson].better.steps)).end
  expect(damage).toBe(rounds[lesson].leastDamage)
  expect(damage).toBeLessThan(rounds[lesson].damage)
})
