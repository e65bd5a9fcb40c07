import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FORMATS } from '#shared/tennis/types'
import { TYPICAL_STROKES } from './length'
import { startMatch } from './match'
import { scoreOf, summary } from './summary'
import { statsOf } from './stats'
import {
  SINGLES,
  WORKED_EXAMPLE,
  anySetup,
  newMatch,
  play,
  randomMatch,
  winGames,
  winPoints,
} from './testing/matches'
import { viewOf } from './view'

test.each([
  ['set', '', '001', '30-15', undefined],
  ['set', '', '000', '40-0', 'Game point'],
  ['set', '', '010101', '40-40', 'Deuce'],
  ['set', '', '0101011', '40-AD', 'Break point'],
  ['set', '', '01010101', '40-40', 'Deuce'],
  ['best-of-3', '00000', '000', '40-0', 'Set point'],
  ['set', '00000', '000', '40-0', 'Match point'],
  ['set', '010101010101', '01010101', '4-4', 'Tiebreak'],
  ['tiebreak', '', '0000001', '6-1', 'Match point'],
  ['game', '', '111', '0-40', 'Match point'],
])('%s, games %j, points %j shows %s and calls %s', (format, games, points, shown, call) => {
  const view = viewOf(winPoints(winGames(newMatch({ format }), games), points), [])
  expect([view.points.join('-'), view.call?.text]).toEqual([shown, call])
})

test('the chance on every card is the share of rolls that go in', () => {
  fc.assert(
    fc.property(anySetup, fc.integer(), fc.nat(), (setup, seed, cut) => {
      const { entries } = randomMatch(setup, seed)
      const position = play(startMatch(setup), ...entries.slice(0, cut % entries.length))
      for (const { stroke, chance } of viewOf(position.match, position.cues).turn.options) {
        const rolls = Array.from({ length: 20 }, (_, n) =>
          play(position.match, { ...stroke, roll: n + 1 }),
        )
        expect(rolls.filter(({ cues }) => cues[0].outcome === 'in').length / 20).toBe(chance)
      }
    }),
  )
})

test('statistics of the worked example', () => {
  expect(statsOf(newMatch().setup, play(newMatch(), ...WORKED_EXAMPLE).cues)).toMatchObject({
    longestRally: 2,
    sides: [
      { points: 1, serves: 2, servesIn: 2, returns: 2, returnsIn: 0, averageRoll: 9.75 },
      { points: 2, serves: 1, servesIn: 0, returns: 2, returnsIn: 2 },
    ],
  })
})

test('a retirement keeps the score at which it came, the winner’s first', () => {
  const { match, cues } = play(winGames(newMatch({ format: 'best-of-3' }), '000000001'), {
    retire: 0,
  })
  expect(summary(scoreOf(match, cues))).toBe('0-6 1-2 retired')
})

test.each(FORMATS)('the typical length of %s is within a tenth of simulated play', (format) => {
  const steady = (match) => (match.ball ? { shot: 'straight' } : { serve: 5 })
  let strokes = 0
  for (let seed = 0; seed < 300; seed++) {
    strokes += randomMatch({ format, rules: 'basic', players: SINGLES }, seed, steady).entries
      .length
  }
  expect(Math.abs(strokes / 300 / TYPICAL_STROKES[format] - 1)).toBeLessThan(0.1)
})
