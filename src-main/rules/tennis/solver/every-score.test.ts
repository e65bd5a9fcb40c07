import { describe, expect, it } from 'vitest'
import { seededDice } from '../../dice'
import { toPlay } from '../match'
import { newMatch } from '../testing/matches'
import { advise, winChance } from '.'
import { solveEveryScore } from './every-score'
import { at, best, gamePosition, simulate, styleOf } from './testing/positions'
import { solveByBruteForce } from './testing/reference'
import { weighStrokes } from './weigh'

const opening = newMatch({ rules: 'advanced' })
const plain = ({ ball }) => (ball ? { shot: 'straight' } : { serve: 5 })
const calm = ({ ball, power }) =>
  ball && power[1] > 0 ? { shot: 'straight', calm: true } : plain({ ball })

describe('an advanced singles game', () => {
  it('gives the first server the known chance', () => {
    expect(winChance(opening)).toEqual({ exact: true, chance: expect.closeTo(0.50242, 5) })
  })

  it('is within 0.001 of brute force while nobody holds more than 4 power', () => {
    const truth = solveByBruteForce(opening.setup, [8, 8], 2e-4)
    const dice = seededDice('bound')
    const errors = Array.from({ length: 5000 }, () => {
      const match = gamePosition(opening.setup, 4, dice)
      return Math.abs(winChance(match).chance - truth(match))
    })
    expect(Math.max(...errors)).toBeLessThan(0.001)
  })

  it.each([
    [
      'cheap',
      [styleOf({ straight: 0, topspin: 0, slice: 0, dropshot: 0 }, 10), styleOf({ straight: 0 })],
    ],
    ['lopsided', [styleOf({ straight: 20, topspin: 9 }, -10), styleOf({ slice: 5 }, 3)]],
  ])('keeps to that with %s styles, against a table with more marks', (_, styles) => {
    const setup = { ...opening.setup, styles }
    const finer = solveEveryScore(setup, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 16])
    const dice = seededDice('styled bound')
    const errors = Array.from({ length: 1000 }, () => {
      const match = gamePosition(setup, 4, dice)
      return Math.abs(advise(match).moves[0].win - weighStrokes(match, finer)[0].win)
    })
    expect(Math.max(...errors)).toBeLessThan(0.001)
  })

  it.each([
    { name: 'never spends', rival: plain, cap: 0, reply: 0.6727, perfect: 0.637 },
    { name: 'always uses Calm', rival: calm, cap: 5, reply: 0.563, perfect: 0.556 },
  ])('has the known chances against a player who $name', ({ rival, cap, reply, perfect }) => {
    const follows = (match, stroke) => JSON.stringify(stroke) === JSON.stringify(rival(match))
    const bestReply = solveByBruteForce(
      opening.setup,
      [6, cap],
      1e-5,
      (match, stroke) => toPlay(match) === 0 || follows(match, stroke),
    )
    expect(Math.abs(bestReply(opening) - reply)).toBeLessThan(0.00015)

    const { share, margin } = simulate(opening, 4000, (match) =>
      (toPlay(match) === 0 ? best : rival)(match),
    )
    expect(Math.abs(share - perfect)).toBeLessThan(margin)
  })

  it('agrees with simulation from a hoard, and calls that an estimate', () => {
    const match = { ...opening, power: [10, 1], damage: [2, 0] }
    const { exact, chance } = winChance(match)
    const { share, margin } = simulate(match, 2500)
    expect(Math.abs(share - chance)).toBeLessThan(margin)
    expect(exact).toBe(false)
    expect([4, 5].map((held) => advise({ ...opening, power: [0, held] }).exact)).toEqual([
      true,
      false,
    ])
  })

  it('keeps its last digit, which settles ties between a computer’s strokes', () => {
    expect(winChance(opening).chance).toBe(0.5024192911704674)
    expect(winChance({ ...opening, power: [10, 1], damage: [2, 0] }).chance).toBe(
      0.7492108202990394,
    )
  })

  it('is the same game at every deuce, and for either opener', () => {
    const chance = (score) => winChance(at(opening, score)).chance
    expect(chance({ points: [501, 500] })).toBe(chance({ points: [3, 2] }))
    expect(chance({ opener: 1 })).toBeCloseTo(1 - chance({ opener: 0 }), 4)
  })
})
