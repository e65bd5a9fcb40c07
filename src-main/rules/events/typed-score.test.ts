import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { scoreText } from '#shared/events/words'
import { FINAL_SETS, FORMATS, hasSets } from '#shared/tennis/types'
import { openingScore, winPoint } from '../tennis/score'
import { isWalkover } from './score-words'
import { typedCounts, typedDuel } from './typed-score'

const THREE_SETS = [{ games: [6, 4] }, { games: [6, 7], tiebreak: [10, 12] }, { games: [7, 5] }]

describe('a typed score', () => {
  it.each([
    '6-4 6-7(10) 7-5',
    ' 6–4,6—7 (10);  7 − 5, ',
    '6:4 6:7[10] 7:5',
    '6-4 6-7(10-12)7-5',
    '6-4\t6-7( 12-10 )\n7-5',
    '6/4 6/7(10/12) 7/5',
    '64 67(10) 75',
    '6 4, 6 7 (10), 7 5',
    '6.4 6.7(10) 7.5.',
    '６－４　６－７（１０）　７－５',
    '٦-٤ ٦-٧(١٠) ٧-٥',
    '6-4 6-7¹⁰ 7-5',
    'Won 6 to 4, 6 to 7 (10) and 7 to 5',
    '6-4 / 6-7(10) / 7-5',
    '2-1 (6-4, 6-7(10), 7-5)',
  ])('is read from %j', (text) => {
    expect(typedCounts(text, { format: 'best-of-3' })).toEqual({
      ok: true,
      value: { sets: [2, 1], games: [19, 16], setScores: THREE_SETS },
    })
  })

  it("may leave out a tiebreak's points", () => {
    expect(typedCounts('7-6', { format: 'set' }).value.setScores).toEqual([{ games: [7, 6] }])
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

  it.each([
    ['4-1', [4, 1]],
    ['7/5', [7, 5]],
    ['40-30', [4, 2]],
    ['game to love', [4, 0]],
    ['1-0', undefined],
  ])('of one game, %j, carries its points', (text, points) => {
    expect(typedCounts(text, { format: 'game' }).value).toMatchObject({ games: [1, 0] })
    expect(typedCounts(text, { format: 'game' }).value.points).toEqual(points)
  })

  it.each([
    ['2-6 7-5 [10-4]', '2-6 7-5 [10-4]', [2, 1], [10, 11]],
    ['2-6 7-5 10-4', '2-6 7-5 [10-4]', [2, 1], [10, 11]],
    ['26 75 104', '2-6 7-5 [10-4]', [2, 1], [10, 11]],
    ['2-6 7-5 1-0(4)', '2-6 7-5 [10-4]', [2, 1], [10, 11]],
    ['6-2 6-7 (12-10)', '6-2 6-7 [12-10]', [2, 1], [13, 9]],
    ['6-2 7-6 (12-10)', '6-2 7-6(10)', [2, 0], [13, 8]],
    ['6-2 6-7(3) [7-5]', '6-2 6-7(3) [7-5]', [2, 1], [13, 9]],
    ['7-5 3-0 RET', '7-5 3-0 retired', [1, 0], [10, 5]],
    ['1-6 6-6 (retired)', '1-6 6-6 retired', [0, 1], [7, 12]],
    ['6-0 0-0r', '6-0 retired', [1, 0], [6, 0]],
    ["ret'd", 'by retirement', [0, 0], [0, 0]],
  ])('%j is told as %j, and read back the same', (text, told, sets, games) => {
    const { value } = typedCounts(text, { format: 'best-of-3' })
    expect([scoreText(value), value.sets, value.games]).toEqual([told, sets, games])
    expect(typedCounts(told, { format: 'best-of-3' }).value).toEqual(value)
  })

  it('takes 10-8 for an advantage set where there is one', () => {
    const { value } = typedCounts('6-2 2-6 10-8', { format: 'best-of-3', finalSet: 'advantage' })
    expect(value.games).toEqual([18, 16])
  })

  it.each(['W/O', 'w.o.', 'wo', 'Walk-over', 'by forfeit', 'no show'])(
    '%j is a walkover',
    (text) => {
      expect([isWalkover(text), isWalkover(`6-0 ${text}`)]).toEqual([true, false])
    },
  )

  it.each(['1240-985', '1,240 to 985', '1 240 – 985', '1.240:985', '1240 985', '1240 v 985'])(
    'of a duel is read from %j',
    (text) => expect(typedDuel(text).value).toEqual({ score: [1240, 985] }),
  )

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
    ['4-3', 'game', 'tiebreak', 'cannot end 4-3'],
    ['4-1 ret.', 'game', 'tiebreak', 'nobody retired'],
    ['6-4 6-4 ret.', 'best-of-3', 'tiebreak', 'nobody retired'],
    ['3-1 2-0 ret.', 'best-of-3', 'tiebreak', 'not a finished set'],
    ['6-4 10-7', 'best-of-3', 'tiebreak', 'tiebreak at 6-6'],
    ['6-4 4-6 10-9', 'best-of-3', 'tiebreak', 'tiebreak at 6-6'],
    ['6-4 4-6 [7-10]', 'best-of-3', 'tiebreak', 'must come first'],
    ['2-1 (6-4, 6-4)', 'best-of-3', 'tiebreak', 'come to 2-0'],
  ])('refuses %j in %s (%s)', (text, format, finalSet, cause) => {
    expect(typedCounts(text, { format, finalSet })).toEqual({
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
      const { value } = typedCounts(words.join(' '), setup)
      if (hasSets(setup.format)) expect(value.setScores).toEqual(sets)
      else expect(value.points).toEqual(sets[0].tiebreak)
    })
    fc.assert(property, { numRuns: 300 })
  })
})
