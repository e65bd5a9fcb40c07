import { describe, expect, it } from 'vitest'
import { seededDice } from '../../dice'
import { DOUBLES, newMatch, randomMatch } from '../testing/matches'
import { advise, winChance } from '.'
import { solveEveryScore } from './every-score'
import { estimate } from './estimate'
import { solveLongRun } from './long-run'
import { at, ballTo, best, gamePosition, simulate } from './testing/positions'
import { weighStrokes } from './weigh'

// One kind of doubles match for every test, because each kind takes a while to solve.
const longDoubles = (state) =>
  newMatch({ rules: 'advanced', players: DOUBLES, format: 'best-of-5' }, state)
const twoSetsAll = [0, 1, 0, 1].map((side) => ({ games: side ? [4, 6] : [6, 4] }))
/** Doubles, in the tiebreak that decides the match. */
const doubles = (state, points = [5, 5]) =>
  at(longDoubles(state), { sets: twoSetsAll, games: [6, 6], points })
const set = (state) => newMatch({ rules: 'advanced', format: 'short-set' }, state)

describe('the estimate', () => {
  it('comes close to the one kind of match that is solved in full', () => {
    const { setup } = newMatch({ rules: 'advanced' })
    const full = solveEveryScore(setup, [0, 1, 2, 3, 4, 6])
    const estimated = estimate(setup, solveLongRun(setup))
    const dice = seededDice('close')
    const errors = Array.from({ length: 500 }, () => {
      const match = gamePosition(setup, 2, dice)
      return Math.abs(weighStrokes(match, estimated)[0].win - weighStrokes(match, full)[0].win)
    })
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.015)
  })

  it.each([
    ['a doubles tiebreak', doubles({ power: [2, 0, 3, 0], damage: [0, 2, 0, 1] }), 1200],
    ['a set', at(set({ power: [8, 0] }), { games: [3, 3] }), 500],
  ])('agrees with simulation of %s', (_, match, matches) => {
    const { exact, chance } = winChance(match)
    const { share, margin } = simulate(match, matches)
    expect(exact).toBe(false)
    expect(chance).toBeGreaterThan(0.6)
    expect(Math.abs(share - chance)).toBeLessThan(margin)
  })

  it.each([
    ['a cracked racket', { damage: [0, 2, 0, 0], power: [0, 2, 0, 2] }, 1],
    ['a cracked racket', { damage: [0, 0, 0, 2], power: [0, 2, 0, 2] }, 3],
    ['no power', { power: [0, 0, 0, 2] }, 1],
    ['no power', { power: [0, 2, 0, 0] }, 3],
  ])('saves match point by aiming at the opponent with %s', (_, kits, aim) => {
    expect(best(doubles({ ball: ballTo(0), ...kits }, [5, 6])).aim).toBe(aim)
  })

  it('saves power on a point that hardly matters, and spends it on one that does', () => {
    const returning = set({ ball: ballTo(0), power: [1, 0] })
    expect(best(at(returning, { points: [0, 3] })).calm).toBeUndefined()
    expect(best(at(returning, { games: [4, 4], points: [5, 6] })).calm).toBe(true)
  })

  it('favours neither side in a long match between equals', () => {
    expect(winChance(longDoubles()).chance).toBeCloseTo(0.5, 2)
  })

  it('gives the same advice whatever was asked before', () => {
    const before = advise(set())
    for (const format of ['game', 'short-set', 'set', 'best-of-3'])
      randomMatch(newMatch({ format }).setup, 1, best)
    expect(advise(set())).toEqual(before)
  })
})
