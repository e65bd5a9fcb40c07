import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { FINAL_SETS, FORMATS } from '#shared/tennis/types'
import { openingScore, winPoint } from '../tennis/score'
import { countsOf, readTypedScore, typedCounts } from './typed-score'

const THREE_SETS = [{ games: [6, 4] }, { games: [6, 7], tiebreak: [10, 12] }, { games: [7, 5] }]

describe('a typed score', () => {
  it.each([
    '6-4 6-7(10) 7-5',
    ' 6–4,6—7 (10);  7 − 5, ',
    '6:4 6:7[10] 7:5',
    '6-4 6-7(10-12)7-5',
    '6-4\t6-7( 12-10 )\n7-5',
  ])('is read from %j', (text) => {
    expect(readTypedScore(text, { format: 'best-of-3' })).toEqual({ ok: true, value: THREE_SETS })
  })

  it("may leave out a tiebreak's points", () => {
    expect(readTypedScore('7-6', { format: 'set' }).value).toEqual([{ games: [7, 6] }])
  })

  it.each([
    [' 12 – 10 ', [12, 10]],
    ['1-0(4)', [7, 4]],
    ['1-0 (7-4)', [7, 4]],
    ['', undefined],
  ])('of one tiebreak, %j, is one set and its points', (text, points) => {
    expect(typedCounts(text, { format: 'tiebreak' }).value).toEqual({
      sets: [1, 0],
      games: [1, 0],
      setScores: [],
      points,
    })
  })

  it('gives the counts for a table', () => {
    expect(countsOf(THREE_SETS)).toMatchObject({ sets: [2, 1], games: [19, 16] })
  })

  it.each([
    [' , ', 'set', 'tiebreak', 'is empty'],
    ['six-four', 'set', 'tiebreak', "not a set's score"],
    ['6-5', 'set', 'tiebreak', 'not a finished set'],
    ['6-6', 'set', 'tiebreak', 'not a finished set'],
    ['7-3', 'set', 'tiebreak', 'would end before 7-3'],
    ['8-6', 'set', 'tiebreak', 'tiebreak at 6-6'],
    ['6-4', 'short-set', 'tiebreak', 'tiebreak at 4-4'],
    ['7-6(3)', 'set', 'advantage', 'advantage set'],
    ['8-6 6-0', 'best-of-3', 'advantage', 'tiebreak at 6-6'],
    ['6-4(3)', 'set', 'tiebreak', 'has no tiebreak'],
    ['7-6(9-3)', 'set', 'tiebreak', 'cannot end 9-3'],
    ['4-6 4-6', 'best-of-3', 'tiebreak', 'must come first'],
    ['6-4 4-6', 'best-of-3', 'tiebreak', 'needs 2 sets, and has 1'],
    ['6-4 6-4 6-1', 'best-of-3', 'tiebreak', 'over before 6-1'],
    ['7-6', 'tiebreak', 'tiebreak', 'cannot end 7-6'],
    ['9-3', 'tiebreak', 'tiebreak', 'cannot end 9-3'],
    ['4-7', 'tiebreak', 'tiebreak', 'must come first'],
    ['7-4 7-2', 'tiebreak', 'tiebreak', 'such as 7-4'],
    ['7', 'tiebreak', 'tiebreak', 'such as 7-4'],
    ['6-4', 'game', 'tiebreak', 'typed as 1-0'],
  ])('refuses %j in %s (%s)', (text, format, finalSet, cause) => {
    expect(readTypedScore(text, { format, finalSet })).toEqual({
      ok: false,
      code: 'bad-score',
      message: expect.stringContaining(cause),
    })
  })

  it('reads back any score that the rules of tennis can reach', () => {
    const rules = fc.record({
      format: fc.constantFrom(...FORMATS),
      finalSet: fc.constantFrom(...FINAL_SETS),
    })
    const points = fc.noBias(fc.infiniteStream(fc.constantFrom(0, 1)))
    const property = fc.property(rules, points, (setup, sides) => {
      let score = openingScore(0)
      while (score.winner === null) {
        score = winPoint({ ...setup, players: ['A', 'B'] }, score, sides.next().value).score
      }
      const turned = (pair) => (score.winner === 0 ? pair : pair?.toReversed())
      const sets = score.sets.map((set) => ({
        games: turned(set.games),
        tiebreak: turned(set.tiebreak),
      }))
      const words = sets.map(
        ({ games, tiebreak }) => games.join('-') + (tiebreak ? `(${Math.min(...tiebreak)})` : ''),
      )
      expect(readTypedScore(words.join(' '), setup)).toEqual({ ok: true, value: sets })
    })
    fc.assert(property, { numRuns: 300 })
  })
})
