import fc from 'fast-check'
import { expect, test } from 'vitest'
import { factsOf } from './facts'
import { statsOf } from './stats'
import { games, logOf } from './testing/logs'
import { WORKED_EXAMPLE, anySetup, randomMatch } from './testing/matches'

function factsIn(setup, ...parts) {
  const { match, cues } = logOf(setup, ...parts)
  return factsOf(match, cues)
}

test('a game won from love-forty', () => {
  expect(factsIn({}, '000', '111', '0', '111')).toMatchObject({
    winner: 1,
    retired: false,
    points: [4, 6],
    pointWinners: [0, 0, 0, 1, 1, 1, 0, 1, 1, 1],
    comeback: { unit: 'points', score: [0, 3] },
    turningPoint: { unit: 'points', score: [4, 4], set: 1, rally: { wonBy: 1 } },
    matchPointsSaved: [0, 4],
    longestRun: [3, 3],
  })
})

test('a side that leads from the first point has no comeback and no turning point', () => {
  expect(factsIn({}, '00100')).toMatchObject({ comeback: null, turningPoint: null })
  expect(factsIn({ format: 'short-set' }, '1', games('00100'))).toMatchObject({
    comeback: null,
    turningPoint: null,
  })
})

test('a set is told in games, and of equal deficits the later counts', () => {
  expect(factsIn({ format: 'set' }, games('11' + '01' + '00000'))).toMatchObject({
    comeback: { unit: 'games', score: [1, 3] },
    turningPoint: { unit: 'games', score: [3, 3], set: 1 },
  })
})

test('a set down outweighs any games, and the turning point is in the decider', () => {
  const sets = games('111111' + '1110000' + '00' + '10' + '00000')
  expect(factsIn({ format: 'best-of-3' }, sets)).toMatchObject({
    comeback: { unit: 'sets', score: [0, 1] },
    turningPoint: { unit: 'games', score: [1, 1], set: 3 },
  })
})

test('games lost in a set that was lost are no comeback', () => {
  const { comeback } = factsIn({ format: 'best-of-3' }, games('000000' + '111111' + '000000'))
  expect(comeback).toBeNull()
})

test('rallies know their length, their winner and their place in the log', () => {
  const facts = factsIn({}, WORKED_EXAMPLE.slice(0, 4), { retire: 0 })
  expect(facts).toMatchObject({
    winner: 1,
    retired: true,
    comeback: null,
    turningPoint: null,
    longestRally: { shots: 2, wonBy: 1, from: 0, last: { seat: 0, roll: 7 } },
    lastRally: { shots: 0, wonBy: 0, from: 3 },
    seats: [{ rolls: [16, 7] }, { rolls: [15, 4] }],
  })
})

test('any match agrees with its statistics', () => {
  const short = anySetup.filter(({ format }) => !format.startsWith('best'))
  const agrees = (setup, seed) => {
    const { match, cues } = randomMatch(setup, seed)
    const [facts, { sides, longestRally }] = [factsOf(match, cues), statsOf(setup, cues)]
    expect(facts.points).toEqual(sides.map(({ points }) => points))
    expect(facts.longestRally.shots).toBe(longestRally)
    expect(facts.lastRally.wonBy).toBe(facts.winner)
    expect(facts.turningPoint?.rally.wonBy ?? facts.winner).toBe(facts.winner)
  }
  fc.assert(fc.property(short, fc.string(), agrees), { numRuns: 40 })
})
