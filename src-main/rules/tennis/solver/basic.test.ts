import { describe, expect, it } from 'vitest'
import { FINAL_SETS, FORMATS } from '#shared/tennis/types'
import { seededDice } from '../../dice'
import { replay, toPlay } from '../match'
import { DOUBLES, newMatch, randomMatch, SINGLES } from '../testing/matches'
import { advise, winChance } from '.'
import { at, ballTo, best, simulate, styleOf, wildStyle } from './testing/positions'

/** The chance of winning the point with a stroke, read off the chances of winning the match. */
function pointChance(match, stroke) {
  const [won, lost] = [
    [1, 0],
    [0, 1],
  ].map((points) => winChance(at(newMatch(), { points })).chance)
  const { win } = advise(match).moves.find(
    ({ move }) => JSON.stringify(move) === JSON.stringify(stroke),
  )
  return (win - lost) / (won - lost)
}

describe('the basic rules', () => {
  it.each([
    [5, 0.502857],
    [10, 0.424286],
  ])('give a serve of %i the known chance of the point', (serve, chance) => {
    expect(pointChance(newMatch(), { serve })).toBeCloseTo(chance, 6)
  })

  it.each([
    ['straight', 0.428571],
    ['topspin', 0.408571],
    ['slice', 0.357143],
    ['dropshot', 0.308571],
  ])('give a %s off a Straight the known chance of the point', (shot, chance) => {
    expect(pointChance(newMatch({}, { ball: ballTo(0) }), { shot })).toBeCloseTo(chance, 6)
  })

  it('always favour a serve of 5 and a Straight', () => {
    const { entries } = randomMatch(newMatch({ format: 'set' }).setup, 1, best)
    expect(new Set(entries.map((entry) => entry.serve ?? entry.shot))).toEqual(
      new Set([5, 'straight']),
    )
  })

  const setups = FORMATS.flatMap((format) =>
    FINAL_SETS.flatMap((finalSet) =>
      [SINGLES, DOUBLES].map((players) => ({ format, finalSet, players })),
    ),
  )

  // Only the exact values are their own average over the real rules' twenty rolls.
  it.each(setups)('are exact in $format, $finalSet, for $players.length', (setup) => {
    const dice = seededDice('exact', setup.format, setup.finalSet)
    const style = () => styleOf({ slice: 4 + dice.roll(3) }, dice.roll(4))
    let match = newMatch({ ...setup, styles: setup.players.map(style) })
    for (const entry of randomMatch(match.setup, 2).entries) {
      expectConsistent(match)
      match = replay(match, entry).value.state
    }
  })

  it.each([SINGLES, DOUBLES].map((players) => ({ players })))(
    'stay exact for $players.length however long the score runs level',
    ({ players }) => {
      const dice = seededDice('level')
      const styles = players.map(() => wildStyle(dice))
      for (let n = 4; n < 24; n++) {
        for (const level of [
          [n, n],
          [n + 1, n],
          [n, n + 1],
        ]) {
          const match = (setup) => newMatch({ players, styles, ...setup })
          expectConsistent(at(match({ format: 'game' }), { points: level }))
          expectConsistent(at(match({ format: 'set' }), { points: level }))
          expectConsistent(at(match({ format: 'set' }), { games: [6, 6], points: level }))
          expectConsistent(
            at(match({ format: 'set', finalSet: 'advantage' }), { games: level, points: [3, 1] }),
          )
        }
      }
    },
  )

  it('give a game away when that brings a better serving order for the next set', () => {
    const styles = [0, -10, 0, 5].map((discount) => styleOf({}, discount))
    const match = at(newMatch({ format: 'best-of-3', players: DOUBLES, styles }), { games: [4, 0] })
    expect(best(match)).toEqual({ serve: 10 })
    expectConsistent(match)
  })

  it.each([
    { format: 'game', players: SINGLES, matches: 4000 },
    { format: 'short-set', players: DOUBLES, matches: 500 },
  ])('agree with simulation of a $format for $players.length', ({ matches, ...setup }) => {
    const styles = setup.players.map((_, seat) => styleOf(seat % 2 === 0 ? { topspin: 2 } : {}))
    const match = newMatch({ ...setup, styles })
    const { share, margin } = simulate(match, matches)
    expect(winChance(match).chance).toBeGreaterThan(0.6)
    expect(Math.abs(share - winChance(match).chance)).toBeLessThan(margin)
  })
})

function expectConsistent(match) {
  const { exact, moves } = advise(match)
  let chance = 0
  for (let roll = 1; roll <= 20; roll++) {
    chance += winChance(replay(match, { ...moves[0].move, roll }).value.state).chance / 20
  }
  expect(exact).toBe(true)
  expect(moves[0].win).toBeCloseTo(toPlay(match) % 2 === 0 ? chance : 1 - chance, 10)
}
