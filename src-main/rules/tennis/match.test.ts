import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { apply, replay, startMatch, toPlay } from './match'
import { optionOf } from './option'
import {
  DOUBLES,
  WORKED_EXAMPLE,
  anySetup,
  newMatch,
  play,
  randomMatch,
  winGames,
} from './testing/matches'

const advanced = (state = {}, setup = {}) => newMatch({ rules: 'advanced', ...setup }, state)
const facing = (difficulty, pressed = false) => ({ ball: { from: 1, to: 0, difficulty, pressed } })

test('the worked example', () => {
  const { match, cues } = play(newMatch(), ...WORKED_EXAMPLE)
  const strokes = cues.filter(({ type }) => type === 'stroke')
  expect(strokes.map(({ seat, needs, outcome }) => [seat, needs, outcome])).toEqual([
    [0, 8, 'in'],
    [1, 11, 'in'],
    [0, 8, 'missed'],
    [1, 5, 'missed'],
    [0, 6, 'in'],
    [1, 16, 'in'],
    [0, 18, 'missed'],
  ])
  expect(match.score.points).toEqual([1, 2])
})

test('a roll equal to the need goes in', () => {
  expect(play(newMatch(), { serve: 7, roll: 7 }).cues[0].outcome).toBe('in')
  expect(play(newMatch(), { serve: 7, roll: 6 }).cues[0].outcome).toBe('missed')
})

test('in doubles the opponent aimed at plays next, with their own racket and power', () => {
  const start = advanced({}, { players: DOUBLES })
  const { match } = play(start, { serve: 5, roll: 5 }, { shot: 'straight', aim: 2, roll: 20 })
  expect(toPlay(match)).toBe(2)
  expect(match).toMatchObject({ damage: [1, 0, 0, 0], power: [0, 2, 0, 0] })
})

describe('the advanced rules', () => {
  test.each([
    [1, 2, 0],
    [2, 1, 0],
    [5, 1, 0],
    [6, 0, 0],
    [15, 0, 0],
    [16, 0, 1],
    [19, 0, 1],
    [20, 0, 2],
  ])('a serve rolling %i does %i damage and earns %i power', (roll, damage, power) => {
    expect(play(advanced(), { serve: 5, roll }).match).toMatchObject({
      damage: [damage, 0],
      power: [power, 0],
    })
    expect(play(newMatch(), { serve: 5, roll }).match).toMatchObject({
      damage: [0, 0],
      power: [0, 0],
    })
  })

  test.each([
    [2, 5],
    [1, 1],
    [2, 1],
  ])(
    'at %i damage a roll of %i breaks the racket, loses the point and brings a new one',
    (damage, roll) => {
      const { match, cues } = play(advanced({ damage: [damage, 1] }), { serve: 5, roll })
      expect(cues[0].outcome).toBe('broke')
      expect(match).toMatchObject({ damage: [0, 1], score: { points: [0, 1] } })
    },
  )

  test('power is earned by a miss', () => {
    const { match, cues } = play(advanced(facing(10)), { shot: 'slice', roll: 16 })
    expect(cues[0]).toMatchObject({ needs: 18, outcome: 'missed' })
    expect(match.power).toEqual([1, 0])
  })

  test.each([
    ['Calm takes off 5', 8, false, 'topspin', true, 8],
    ['Press adds 5', 3, true, 'straight', false, 11],
    ['Calm works against Press', 5, true, 'topspin', true, 10],
    ['nothing needs more than 20', 10, true, 'dropshot', false, 20],
    ['the cap comes before Calm', 10, true, 'dropshot', true, 15],
    ['a natural 1 always misses', 3, false, 'straight', true, 2],
  ])('%s', (_, difficulty, pressed, shot, calm, needs) => {
    expect(optionOf(advanced(facing(difficulty, pressed)), { shot, calm }).needs).toBe(needs)
  })

  test('effects are spent whatever the roll, and both together cost 2', () => {
    const start = advanced({ power: [3, 0], ...facing(10) })
    for (const roll of [6, 15]) {
      expect(play(start, { shot: 'topspin', calm: true, press: true, roll }).match.power).toEqual([
        1, 0,
      ])
    }
  })

  test('effects pass on no difficulty, and Press lasts one return', () => {
    const { cues } = play(
      advanced({ power: [2, 0] }),
      { serve: 6, press: true, roll: 10 },
      { shot: 'straight', roll: 14 },
      { shot: 'topspin', calm: true, roll: 10 },
      { shot: 'straight', roll: 10 },
    )
    expect(cues.map(({ needs }) => needs)).toEqual([6, 14, 3, 8])
  })

  test('power has no limit, and lasts with damage from set to set', () => {
    const start = advanced({ power: [98, 0], damage: [1, 2] }, { format: 'best-of-3' })
    const match = winGames(
      play(start, { serve: 5, roll: 20 }, { shot: 'slice', roll: 6 }).match,
      '0000000',
    )
    expect(match.score.sets).toHaveLength(1)
    expect(match).toMatchObject({ power: [100, 0], damage: [1, 2] })
  })
})

test('a style changes what a stroke costs, not what it passes on', () => {
  const styles = [
    { name: 'Big Server', costs: {}, serveDiscount: 3 },
    { name: 'Slicer', costs: { slice: 5 }, serveDiscount: 0 },
  ]
  const needs = (...entries) => play(newMatch({ styles }), ...entries).cues.map((cue) => cue.needs)
  expect(
    needs({ serve: 10, roll: 20 }, { shot: 'slice', roll: 20 }, { shot: 'slice', roll: 20 }),
  ).toEqual([7, 15, 16])
  expect(needs({ serve: 6, roll: 20 })).toEqual([5])
})

test('retiring gives the match to the other side', () => {
  const { match } = play(newMatch({ players: DOUBLES }), { serve: 5, roll: 9 }, { retire: 2 })
  expect(match.score.winner).toBe(1)
  expect(toPlay(match)).toBeNull()
})

describe('refusals', () => {
  const doubles = newMatch({ players: DOUBLES }, facing(5))
  test.each([
    ['a return with no ball', newMatch(), { shot: 'straight' }, 'must-serve'],
    ['a serve in a rally', newMatch({}, facing(5)), { serve: 5 }, 'must-return'],
    ['a serve of 4', newMatch(), { serve: 4 }, 'illegal-move'],
    ['a serve of 11', newMatch(), { serve: 11 }, 'illegal-move'],
    ['an aimed serve', newMatch({ players: DOUBLES }), { serve: 5, aim: 1 }, 'bad-aim'],
    ['no aim in doubles', doubles, { shot: 'slice' }, 'bad-aim'],
    ['aiming at a partner', doubles, { shot: 'slice', aim: 2 }, 'bad-aim'],
    ['aiming at nobody', doubles, { shot: 'slice', aim: 5 }, 'bad-aim'],
    ['Calm on a serve', advanced({ power: [2, 0] }), { serve: 5, calm: true }, 'calm-on-serve'],
    ['Press under the basic rules', newMatch(), { serve: 5, press: true }, 'basic-rules'],
    ['power not yet held', advanced({ power: [0, 5] }), { serve: 5, press: true }, 'no-power'],
    [
      'both effects on 1 power',
      advanced({ power: [1, 0], ...facing(5) }),
      { shot: 'slice', calm: true, press: true },
      'no-power',
    ],
    ['a stroke after the end', play(newMatch(), { retire: 0 }).match, { serve: 5 }, 'game-over'],
  ])('%s rolls nothing', (_, match, stroke, code) => {
    const dice = { roll: () => expect.unreachable() }
    expect(apply(match, stroke, dice)).toMatchObject({ ok: false, code })
  })

  test.each([0, 21, 2.5])('a logged roll of %d', (roll) => {
    expect(replay(newMatch(), { serve: 5, roll })).toMatchObject({ code: 'illegal-move' })
  })
})

describe('any match', () => {
  test('ends, and its log replays to the same state', () => {
    fc.assert(
      fc.property(anySetup, fc.integer(), (setup, seed) => {
        const { match, entries } = randomMatch(setup, seed)
        expect(match.score.winner).not.toBeNull()
        expect(play(startMatch(setup), ...JSON.parse(JSON.stringify(entries))).match).toEqual(match)
      }),
    )
  })

  test('mirrors its result when the sides are swapped', () => {
    // In sets of doubles the lower seat receives first, so only the sides mirror, not the seats'
    // power and damage, on which the advanced rules depend.
    const symmetric = anySetup.filter(
      ({ players, format, rules }) =>
        players.length === 2 || format === 'game' || rules === 'basic',
    )
    fc.assert(
      fc.property(symmetric, fc.integer(), (setup, seed) => {
        const { match, entries } = randomMatch(setup, seed)
        const moved = entries.map((entry) =>
          'aim' in entry ? { ...entry, aim: (entry.aim + 1) % 4 } : entry,
        )
        const mirror = play(startMatch(setup, 1), ...moved).match
        expect(mirror.score.winner).toBe(1 - match.score.winner)
        expect(mirror.score.sets.map(({ games }) => games.toReversed())).toEqual(
          match.score.sets.map(({ games }) => games),
        )
        expect([...mirror.power.slice(1), mirror.power[0]]).toEqual(match.power)
      }),
    )
  })

  test('leaves the state that it is given untouched', () => {
    const { entries } = randomMatch({ format: 'short-set', rules: 'advanced', players: DOUBLES }, 1)
    let match = advanced({}, { format: 'short-set', players: DOUBLES })
    for (const entry of entries) {
      const before = structuredClone(match)
      const next = play(match, entry).match
      expect(match).toEqual(before)
      match = next
    }
  })
})
