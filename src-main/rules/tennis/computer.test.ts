import { describe, expect, it } from 'vitest'
import { LEVELS } from '#shared/tennis/coach'
import { seededDice } from '../dice'
import { chooseStroke } from './computer'
import { apply, toPlay } from './match'
import { optionOf } from './option'
import { offeredStrokes } from './strokes'
import { best, simulate } from './solver/testing/positions'
import { DOUBLES, HANDS, newMatch, play, randomMatch } from './testing/matches'

describe.each(LEVELS)('the %s', (level) => {
  const choose = (match, ownDice) => chooseStroke(match, { level }, ownDice)

  it.each([
    { rules: 'advanced', format: 'set' },
    { players: DOUBLES },
    { rules: 'advanced', players: DOUBLES, held: [...HANDS, ...HANDS] },
  ])('finishes a match of legal strokes', (setup) => {
    expect(randomMatch(newMatch(setup).setup, level, choose).match.score.winner).not.toBeNull()
  })

  it('chooses the same whatever the dice to come, and leaves them alone', () => {
    /** The strokes chosen with dice that agree for `shared` rolls and then go their own way. */
    function strokes(shared, future) {
      const [past, rest, ownDice] = [seededDice('past'), seededDice(future), seededDice('choices')]
      const chosen = []
      let rolled = 0
      const dice = { roll: (sides) => (rolled++ < shared ? past : rest).roll(sides) }
      let match = newMatch({ rules: 'advanced', format: 'set' })
      while (chosen.length <= shared) {
        chosen.push(choose(match, ownDice))
        match = apply(match, chosen.at(-1), dice).value.state
      }
      expect(rolled).toBe(chosen.length)
      return chosen
    }
    for (let shared = 0; shared < 30; shared++) {
      expect(strokes(shared, 'one future')).toEqual(strokes(shared, 'another'))
    }
  })
})

describe.each(LEVELS)('the %s, with a habit', (level) => {
  const offered = (match) => offeredStrokes(match).map((stroke) => optionOf(match, stroke))
  const hardest = (match) => {
    const options = offered(match)
    const most = Math.max(...options.map(({ passes }) => passes))
    return options.filter(({ passes }) => passes === most)
  }
  const played = (setup, habit) => {
    const choose = (match, ownDice) => chooseStroke(match, { level, habit }, ownDice)
    return randomMatch(newMatch({ format: 'tiebreak', ...setup }).setup, 1, choose).entries
  }

  it('keeps to it', () => {
    const kinds = played({}, hardest).map(({ serve, shot }) => serve ?? shot)
    expect(new Set(kinds)).toEqual(new Set([10, 'dropshot']))
  })

  it('keeps to it with held dice', () => {
    const highest = (match) => offered(match).slice(-1)
    let match = newMatch({ format: 'tiebreak', held: HANDS })
    for (const entry of played({ held: HANDS }, highest)) {
      expect(entry.roll).toBe(Math.max(...match.held[toPlay(match)]))
      match = play(match, entry).match
    }
  })

  it('plays as usual where the habit leaves nothing', () => {
    expect(played({ held: HANDS }, () => [])).toEqual(played({ held: HANDS }, undefined))
  })
})

describe('the levels', () => {
  it('with held dice, differ in that a Regular presses for a winner', () => {
    const match = newMatch(
      {
        rules: 'advanced',
        held: [
          [2, 3, 10],
          [2, 3, 14],
        ],
      },
      { power: [1, 0] },
    )
    const presses = (level) => chooseStroke(match, { level }, seededDice(level)).press === true
    expect(['rookie', 'regular'].map(presses)).toEqual([false, true])
  })

  it.each([1, 2, 3])('rise: level %i beats the one below', (rank) => {
    const ownDice = seededDice('choices')
    const choose = (match) => chooseStroke(match, { level: LEVELS[rank - toPlay(match)] }, ownDice)
    const { share } = simulate(newMatch({ rules: 'advanced', format: 'set' }), 250, choose)
    expect(share).toBeGreaterThan(0.5)
  })

  it('end with the solver’s best, which needs no whim', () => {
    const { setup } = newMatch({ rules: 'advanced', format: 'set' })
    const champion = (match) => chooseStroke(match, { level: 'champion' }, undefined)
    expect(randomMatch(setup, 1, champion).entries).toEqual(randomMatch(setup, 1, best).entries)
  })
})
