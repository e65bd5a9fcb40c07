import { describe, expect, it } from 'vitest'
import { review } from './review'
import { winChance } from './solver'
import { best } from './solver/testing/positions'
import { legalStrokes } from './strokes'
import { toPlay } from './match'
import { DOUBLES, newMatch, play, randomMatch, WORKED_EXAMPLE } from './testing/matches'

const total = ({ start, skill, luck, retirement }) =>
  start + skill[0] + skill[1] + luck + retirement

describe('a review', () => {
  it.each([
    [{ format: 'best-of-3', players: DOUBLES }, true],
    [{ format: 'best-of-5', rules: 'advanced' }, false],
  ])('splits the result into parts that add up', (options, exact) => {
    const { setup } = newMatch(options)
    const { match, entries } = randomMatch(setup, 'review')
    const result = review(setup, entries)
    expect(result.exact).toBe(exact)
    expect(result.split.outcome).toBe(1 - match.score.winner)
    expect(total(result.split)).toBeCloseTo(result.split.outcome, 12)
    expect(result.split.skill[0]).toBeLessThan(0)
    expect(result.split.skill[1]).toBeGreaterThan(0)
    expect(result.chances).toHaveLength(entries.length)
    expect(result.chances[20]).toBe(
      winChance(play(newMatch(options), ...entries.slice(0, 21)).match).chance,
    )
    expect(Math.max(...result.accuracy)).toBeLessThan(0.3)
  })

  it('lists the costliest choices, worst first, with the better stroke', () => {
    const { mistakes, split } = review(newMatch().setup, WORKED_EXAMPLE)
    const costs = mistakes.map(({ cost }) => cost)
    expect(mistakes.map(({ entry }) => entry).toSorted()).toEqual([0, 2, 4, 5, 6])
    expect(costs).toEqual(costs.toSorted((a, b) => b - a))
    expect(mistakes.find(({ entry }) => entry === 5)).toMatchObject({
      seat: 1,
      played: { shot: 'dropshot' },
      better: { shot: 'straight' },
      cost: split.skill[1],
    })
  })

  it('finds no fault with the best strokes, however the dice fall', () => {
    const { setup } = newMatch({ rules: 'advanced' })
    const choose = (match) => (toPlay(match) === 0 ? best(match) : legalStrokes(match).at(-1))
    const { accuracy, mistakes, split } = review(setup, randomMatch(setup, 3, choose).entries)
    expect(accuracy[0]).toBe(1)
    expect(accuracy[1]).toBeLessThan(0.5)
    expect(split.skill[0]).toBe(0)
    expect(new Set(mistakes.map(({ seat }) => seat))).toEqual(new Set([1]))
  })

  it('puts a retirement down to neither luck nor skill', () => {
    const { setup } = newMatch()
    const before = review(setup, WORKED_EXAMPLE).split
    const after = review(setup, [...WORKED_EXAMPLE, { retire: 1 }]).split
    expect(after).toEqual({ ...before, retirement: 1 - before.outcome, outcome: 1 })
    expect(total(after)).toBeCloseTo(1, 12)
  })

  it('gives no accuracy to a player who never played', () => {
    expect(review(newMatch().setup, [{ serve: 5, roll: 9 }]).accuracy).toEqual([1, null])
  })

  it('names an illegal move', () => {
    expect(() => review(newMatch().setup, [{ shot: 'slice', roll: 9 }])).toThrow('Move 1')
  })
})
