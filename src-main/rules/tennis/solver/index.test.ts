import { describe, expect, it } from 'vitest'
import { seededDice } from '../../dice'
import { legalStrokes } from '../strokes'
import { DOUBLES, newMatch, play, SINGLES } from '../testing/matches'
import { advise, winChance } from '.'
import { at, ballTo, styleOf, wildStyle } from './testing/positions'

const dice = seededDice('any match')
const hopeless = styleOf({ straight: 20, topspin: 20, slice: 20, dropshot: 20 })

describe('advice', () => {
  it.each([
    { rules: 'basic', format: 'best-of-5', players: DOUBLES, style: () => wildStyle(dice) },
    { rules: 'advanced', format: 'best-of-5', players: SINGLES, style: () => wildStyle(dice) },
    { rules: 'advanced', format: 'best-of-3', players: SINGLES, style: () => hopeless },
    { rules: 'advanced', format: 'set', players: DOUBLES, style: () => wildStyle(dice) },
  ])('ranks every legal stroke of any $rules $format, with any styles', ({ style, ...setup }) => {
    const opening = newMatch({ ...setup, finalSet: 'advantage', styles: setup.players.map(style) })
    for (const held of setup.rules === 'basic' ? [0] : [0, 1, 2, 7, 1000]) {
      for (const ball of [null, ballTo(0, 10, true), ballTo(1, 7)]) {
        const match = {
          ...opening,
          ball,
          power: opening.power.map((_, seat) => (seat ? held : 2 * held)),
        }
        const { moves } = advise(at(match, { games: [5, 4], points: [9, 9] }))
        const wins = moves.map(({ win }) => win)
        expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(legalStrokes(match)))
        expect(wins).toEqual(wins.toSorted((a, b) => b - a))
        expect(wins.every((win) => win >= 0 && win <= 1)).toBe(true)
      }
    }
  })

  it('is from the side to play, while the win chance is always side 0’s', () => {
    const match = at(newMatch(), { points: [3, 0] })
    expect(winChance(match).chance).toBeGreaterThan(0.9)
    expect(advise(match).moves[0].win).toBeCloseTo(1 - winChance(match).chance, 12)
  })

  it('is empty, and the chance certain, once the match is over', () => {
    const { match } = play(newMatch({ rules: 'advanced', format: 'set' }), { retire: 1 })
    expect(advise(match)).toEqual({ exact: true, moves: [] })
    expect(winChance(match)).toEqual({ exact: true, chance: 1 })
  })

  it.each(['game', 'set'])('shows progress while a %s is solved, and only then', (format) => {
    const match = newMatch({ rules: 'advanced', format })
    const seen = []
    advise(match, (fraction) => seen.push(fraction))
    expect(seen).toEqual(seen.toSorted((a, b) => a - b))
    expect(seen.at(-1)).toBe(1)

    const count = seen.length
    advise(newMatch({ ...match.setup, players: ['Eve', 'Flo'] }), (fraction) => seen.push(fraction))
    expect(seen).toHaveLength(count)
  })
})
