import { describe, expect, it } from 'vitest'
import { RULE_SETS } from '#shared/tennis/types'
import { seededDice } from '../../dice'
import { advise, winChance } from '../solver'
import { legalStrokes } from '../strokes'
import { newMatch, play, randomMatch } from '../testing/matches'
import { toPlay } from '../match'
import { D20 } from '.'

describe.each(RULE_SETS)('the coach, under the %s rules', (rules) => {
  // Only the true chances can be their own mean over the twenty rolls, in every position.
  it('gives each stroke the mean of what its rolls lead to under the real rules', () => {
    const opening = newMatch({ rules })
    const dice = seededDice(rules)
    const positions = Array.from({ length: 20 }, (_, seed) => {
      const { entries } = randomMatch(opening.setup, seed)
      return play(opening, ...entries.slice(0, dice.roll(entries.length) - 1)).match
    }).filter((match) => advise(match).exact)
    expect(positions.length).toBeGreaterThan(10)

    for (const match of positions) {
      const { moves } = advise(match)
      expect(moves).toHaveLength(legalStrokes(match).length)
      for (const { move, win } of moves) {
        const after = D20.map((roll) => winChance(play(match, { ...move, roll }).match).chance)
        const mean = after.reduce((sum, chance) => sum + chance) / 20
        expect(win).toBeCloseTo(toPlay(match) === 0 ? mean : 1 - mean, 4)
      }
    }
  })
})
