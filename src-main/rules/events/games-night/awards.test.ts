import { expect, test } from 'vitest'
import { factsOf } from '../../tennis/facts'
import { logOf } from '../../tennis/testing/logs'
import { DOUBLES } from '../../tennis/testing/matches'
import { earnedIn, spread } from './awards'
import { CLAIMS } from './claims'

const [ANN, BO, CY, DI, ED] = [11, 12, 13, 14, 15]

function watched(setup, seats, ...parts) {
  const { match, cues } = logOf(setup, ...parts)
  const strokes = cues.filter(({ type }) => type === 'stroke')
  return { setup: match.setup, seats, strokes, facts: factsOf(match, cues) }
}

const earned = (evening) =>
  Object.fromEntries(
    earnedIn({ results: [], watched: [], calls: [], ...evening }).map((ways) => [
      ways[0].id,
      ways.map(({ entrants, figures }) => [...entrants, figures]),
    ]),
  )

const serve = (serve, roll) => ({ serve, roll })
const straight = (roll) => ({ shot: 'straight', roll })
const slice = (roll) => ({ shot: 'slice', roll })

/** One game, in which the serve alternates from Ann. She straightens, and Bo slices. */
const GAME = watched(
  { rules: 'basic' },
  [ANN, BO],
  [serve(5, 1)], // 0-1
  [serve(5, 12), straight(1)], // 0-2, unreturned
  [serve(5, 9), slice(20), straight(2)], // 0-3, to Bo's slice
  [serve(5, 12), straight(20), slice(3)], // 1-3, to Ann's straight
  [serve(10, 10), slice(4)], // 2-3, unreturned
  [
    serve(5, 12),
    ...Array(7)
      .fill([straight(15), slice(11)])
      .flat(),
    straight(15),
    slice(5),
  ], // 3-3
  [serve(10, 20), slice(6)], // 4-3, unreturned
  [serve(5, 2)], // 5-3
)

test('every figure from a log is the one worked out by hand', () => {
  expect(earned({ watched: [GAME] })).toEqual({
    // 1 + 1 + 9 + 2 + 20 + 10 + 8 × 15 + 20
    luckiest: [[ANN, { average: 183 / 15, rolls: 15 }]],
    // 12 + 20 + 12 + 3 + 4 + 12 + 7 × 11 + 5 + 6 + 2
    unluckiest: [[BO, { average: 153 / 16, rolls: 16 }]],
    rally: [[ANN, { shots: 16 }]],
    comeback: [[ANN, { unit: 'points', score: [0, 3] }]],
    boldest: [[BO, { average: 8, shots: 12 }]],
    escape: [[ANN, { saved: 3 }]],
    steadiest: [[ANN, { landed: 12, strokes: 15 }]],
    aces: [[ANN, { serves: 2 }]],
    finisher: [[ANN, { shots: 2 }]],
    twenties: [[ANN, { rolls: 2 }]],
    wall: [[ANN, { returns: 9 }]],
    ones: [[ANN, { rolls: 2 }]],
  })
})

test('in doubles, figures follow people from seat to seat, and a rally is its winners’', () => {
  const setup = { rules: 'advanced', players: DOUBLES }
  const rally = [
    serve(10, 12),
    { shot: 'slice', roll: 18, aim: 2 },
    { ...straight(12), aim: 3 },
    { ...straight(12), aim: 0 },
    { ...straight(1), aim: 1 },
  ]
  const matches = [
    // Ann's racket takes 2 damage, 2 more, and then the last.
    watched(setup, [ANN, BO, CY, DI], rally, '010', serve(5, 1), '010', serve(5, 2), { retire: 0 }),
    watched(setup, [CY, ED, ANN, DI], '00', serve(5, 1), { retire: 0 }),
  ]
  expect(earned({ watched: matches })).toEqual({
    smasher: [[ANN, { rackets: 1 }]],
    rally: [[BO, DI, { shots: 4 }]],
    longShot: [[BO, { needed: 18 }]],
    ones: [[ANN, { rolls: 3 }]],
  })
})

test('a partnership and a streak are read from results, typed ones too', () => {
  const beat = (winners, losers, points?) => ({
    sides: [losers, winners],
    result: { winner: winners[0], how: 'typed', points },
  })
  const results = [
    beat([CY, DI], [ANN, ED], [7, 0]),
    beat([BO, ANN], [CY, ED], [7, 5]),
    beat([ANN, BO], [DI, ED], [7, 4]),
    beat([ANN, CY], [BO, ED]),
  ]
  expect(earned({ results })).toEqual({
    partnership: [[ANN, BO, { won: 2, played: 2, margin: 5 }]],
    streak: [[ANN, { wins: 3 }]],
  })
})

test('nothing is given for a night in which nothing happened', () => {
  const quiet = watched({}, [ANN, BO], '0', { retire: 1 })
  expect(spread(earnedIn({ results: [], watched: [quiet], calls: [] }))).toEqual([])
})

const IDS = Object.keys(CLAIMS)
const awards = (...each) =>
  each.map((ways, i) => ways.map((entrants) => ({ id: IDS[i], entrants })))

test('ties are settled so that the most people get something', () => {
  const given = spread(
    awards(
      [[ANN], [BO]],
      [[ANN], [CY]],
      [[ANN]],
      [
        [CY, BO],
        [DI, ED],
      ],
    ),
  )
  expect(given.map(({ entrants }) => entrants)).toEqual([[BO], [CY], [ANN], [DI, ED]])
})

test('past eight, an award is given only if it reaches someone new', () => {
  const forAnn = Array(12).fill([[ANN]])
  expect(spread(awards(...forAnn, [[BO]])).map(({ id }) => id)).toEqual([
    ...IDS.slice(0, 7),
    IDS[12],
  ])
  expect(spread(awards(...IDS.map((_, person) => [[person]])))).toHaveLength(IDS.length)
})

test('the Tipster has the most right calls less wrong ones, and more right than wrong', () => {
  const calls = (entrant, marks) => [...marks].map((mark) => ({ entrant, right: mark === '+' }))
  expect(earned({ calls: [...calls(ANN, '+++--'), ...calls(BO, '++')] })).toEqual({
    tipster: [[BO, { right: 2, wrong: 0 }]],
  })
  expect(earned({ calls: calls(ANN, '+-') })).toEqual({})
})

test('all who tie for the Tipster are given it', () => {
  const calls = [ANN, BO, CY].map((entrant) => ({ entrant, right: entrant !== BO }))
  const given = spread(earnedIn({ results: [], watched: [], calls }))
  expect(given.map(({ id, entrants }) => [id, ...entrants])).toEqual([
    ['tipster', ANN],
    ['tipster', CY],
  ])
})

test('the Tipster is given however many awards there are', () => {
  const each = IDS.map((id, person) => [[id === 'tipster' ? 0 : person]])
  expect(spread(awards(...each)).map(({ id }) => id)).toEqual(IDS)
})
