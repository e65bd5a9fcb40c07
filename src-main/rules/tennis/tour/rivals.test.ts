import { describe, expect, test } from 'vitest'
import { RIVAL_FACES } from '#shared/looks'
import { seededDice } from '../../dice'
import { coach } from '../coach'
import { toPlay } from '../match'
import { optionOf } from '../option'
import { advise } from '../solver'
import { DOUBLES, newMatch, play, randomMatch } from '../testing/matches'
import { viewOf } from '../view'
import { TOUR_EDITION, habitOf } from './editions'
import { isUnderPressure } from './habits'
import { RIVALS, TOUR } from './rivals'

const HAND = [3, 17, 20]

const tiebreak = (held, tourEdition = TOUR_EDITION) => ({
  rules: 'advanced',
  format: 'tiebreak',
  tourEdition,
  ...(held && { held: [HAND, HAND] }),
})

const scored = (match, score) => ({ ...match, score: { ...match.score, ...score } })

/** Seat 1 is to play a ball, with power to spend. */
const facing = (setup, { difficulty = 3, pressed = false, theirPower = 0, points = [0, 0] }) =>
  scored(
    newMatch(setup, { ball: { from: 0, to: 1, difficulty, pressed }, power: [theirPower, 1] }),
    { points },
  )

const strokeOf = (rival, match, dice = seededDice(rival)) =>
  coach.computerMoves(match, { level: RIVALS[rival].level, rival }, dice)[0]

const against = (id, known = true) => [undefined, { id, known }]

test('every face is a rival, with another for a partner', () => {
  expect(TOUR.toSorted()).toEqual(RIVAL_FACES.toSorted())
  expect(TOUR.filter((id) => RIVALS[id].partner === id)).toEqual([])
})

test.each([
  ['tiebreak', [0, 0], [4, 0], false],
  ['tiebreak', [0, 0], [5, 0], true],
  ['tiebreak', [0, 0], [5, 5], true],
  ['tiebreak', [0, 0], [5, 6], false],
  ['tiebreak', [0, 0], [9, 8], true],
  ['short-set', [0, 0], [2, 0], false],
  ['short-set', [0, 0], [3, 2], true],
  ['short-set', [0, 0], [3, 3], false],
  ['short-set', [4, 4], [3, 2], false],
  ['short-set', [4, 4], [5, 2], true],
])('in a %s at %j and %j, the second side is under pressure: %s', (format, games, points, is) => {
  expect(isUnderPressure(scored(newMatch({ format }), { games, points }), 1)).toBe(is)
})

describe.each([false, true])('with held dice %s', (held) => {
  const hoard = held ? 5 : 3
  const [now, first] = [tiebreak(held), tiebreak(held, 1)]
  const expectAnswer = (rival, match, { roll, calm, shot }) =>
    expect(strokeOf(rival, match)).toEqual(held ? { shot, roll, calm } : { shot })

  test.each([
    ['tortoise', { difficulty: 5 }, { shot: 'slice', roll: 3 }, { difficulty: 8 }],
    ['tortoise', { difficulty: 7 }, { shot: 'slice', roll: 3 }, { difficulty: 3 }],
    ['chameleon', { difficulty: 8 }, { shot: 'slice', roll: 17 }, { points: [1, 0] }],
    ['chameleon', { difficulty: 10 }, { shot: 'dropshot', roll: 20 }, { points: [1, 1] }],
    ['chameleon', { pressed: true }, { shot: 'straight', roll: 3 }, { points: [0, 1] }],
    ['rooster', { difficulty: 3 }, { shot: 'dropshot', roll: 3 }, { difficulty: 5 }],
    ['llama', { difficulty: 10 }, { shot: 'dropshot', roll: 20 }, { difficulty: 9 }],
    ['rhino', { difficulty: 8 }, { shot: 'dropshot', roll: 3 }, { difficulty: 10 }],
    ['peacock', { pressed: true }, { shot: 'dropshot', roll: 3 }, { pressed: false }],
    ['shark', { theirPower: hoard }, { shot: 'dropshot', roll: 17 }, { theirPower: hoard - 1 }],
  ])('the %s answers %j with %j', (rival, ball, answer, otherBall) => {
    expectAnswer(rival, facing(now, ball), answer)
    expect(habitOf(rival)(facing(now, otherBall))).toEqual([])
  })

  test.each([
    ['tortoise', { difficulty: 3 }, { shot: 'slice', roll: 3 }],
    ['chameleon', { difficulty: 8 }, { shot: 'slice', roll: 17 }],
    ['rooster', { difficulty: 5, pressed: true }, { shot: 'dropshot', roll: 3 }],
    ['llama', { difficulty: 3 }, { shot: 'dropshot', roll: 3 }],
    ['rhino', { pressed: true }, { shot: 'dropshot', roll: 3 }],
    ['peacock', { difficulty: 3 }, { shot: 'dropshot', roll: 3 }],
    ['shark', { theirPower: hoard - 1 }, { shot: 'dropshot', roll: 17 }],
    ['goat', { pressed: true }, { shot: 'dropshot', roll: 3 }],
  ])('only under pressure, the %s answers %j with %j', (rival, ball, answer) => {
    expectAnswer(rival, facing(now, { ...ball, points: [5, 4] }), answer)
    expect(habitOf(rival)(facing(now, { ...ball, points: [4, 5] }))).toEqual([])
  })

  test('the first edition has its own habits, and no tells', () => {
    expectAnswer('chameleon', facing(first, { difficulty: 10, points: [1, 0] }), {
      shot: 'dropshot',
      roll: 20,
    })
    expectAnswer('llama', facing(first, { difficulty: 10 }), { shot: 'dropshot', roll: 3 })
    const late = facing(first, { pressed: true, points: [6, 5] })
    expect(TOUR.filter((id) => habitOf(id)(late).length > 0)).toEqual([
      'chameleon',
      'rooster',
      'peacock',
    ])
    expect(viewOf(late, [], against('goat')).pressured).toEqual([])
  })

  test("the last rival otherwise plays the coach's stroke", () => {
    for (const difficulty of [3, 5, 8, 10]) {
      const match = facing(now, { difficulty, theirPower: 5 })
      expect(strokeOf(TOUR.at(-1), match)).toEqual(advise(match).moves[0].move)
    }
  })

  test.each(TOUR)('a card says just what the %s will do, and no other card says anything', (id) => {
    const said = []
    for (const points of [
      [0, 0],
      [1, 0],
      [6, 5],
    ]) {
      for (const power of [1, hoard - 1, hoard + 1]) {
        const setup = { ...now, ...(held && { held: [[6, 9, 14], HAND] }) }
        const ball = { from: 1, to: 0, difficulty: 3, pressed: false }
        const match = scored(newMatch(setup, { ball, power: [power, 1] }), { points })
        for (const { stroke, chance, leaves } of viewOf(match, [], against(id)).turn.options) {
          if (chance === 0) continue
          const next = play(match, { roll: 15, ...stroke, ...(held && { draw: 1 }) }).match
          const reply = habitOf(id)(next).length > 0 && optionOf(next, strokeOf(id, next))
          expect(leaves).toMatchObject(
            reply ? [{ habit: reply.stroke.shot, needs: reply.needs }] : [],
          )
          if (!reply) continue
          expect(leaves[0].reach === 'none').toBe(reply.chance === 0)
          said.push(stroke)
        }
        const unknown = viewOf(match, [], against(id, false)).turn.options
        expect(unknown.flatMap(({ leaves }) => leaves)).toEqual([])
      }
    }
    expect(said).not.toEqual([])
  })

  test('the coach prefers the ball that sets off a known habit, and only a known one', () => {
    const setup = {
      ...now,
      ...(held && {
        held: [
          [6, 9, 10],
          [2, 14, 15],
        ],
      }),
    }
    const match = newMatch(setup, { ball: { from: 1, to: 0, difficulty: 3, pressed: false } })
    const hint = (rivals) => coach.hint(match, undefined, rivals).value
    const straight = ({ moves }) => moves.find(({ move }) => move.shot === 'straight').win
    expect(hint(against('rooster', false))).toEqual(advise(match))
    expect(hint(against('rooster')).moves[0].move.shot).toBe('straight')
    expect(straight(hint(against('rooster')))).toBeGreaterThan(straight(advise(match)) + 0.01)
  })

  test("a review finds no fault with a hint, and counts a habit's cost as the rival's", () => {
    const rivals = against('rooster')
    const { setup } = newMatch(now)
    const { entries } = randomMatch(setup, 'review', (match) =>
      toPlay(match) === 0
        ? coach.hint(match, undefined, rivals).value.moves[0].move
        : (habitOf('rooster')(match)[0]?.stroke ?? advise(match).moves[0].move),
    )
    const { mistakesBySeat, split } = coach.review(setup, entries, () => {}, rivals)
    expect(mistakesBySeat[0]).toEqual([])
    expect(split.skill[1]).toBeGreaterThan(0.01)
    expect(split.start + split.skill[0] + split.skill[1] + split.luck).toBeCloseTo(split.outcome)
    expect(coach.review(setup, entries, () => {}).mistakesBySeat[0]).not.toEqual([])
  })
})

test('a fall has a new line each time, lasts until a person hits, and is explained once known', () => {
  const entries = [
    { serve: 5, roll: 10 },
    { shot: 'slice', roll: 7 },
    { serve: 5, roll: 10 },
    { shot: 'topspin', roll: 12 },
    { shot: 'slice', roll: 14 },
  ]
  function fallAfter(moves, known) {
    const { match, cues } = play(newMatch(tiebreak(false)), ...entries.slice(0, moves))
    return viewOf(match, cues, against('tortoise', known)).fall
  }
  const falls = [1, 2, 3, 4, 5].map((moves) => fallAfter(moves, true))
  expect(falls.map((fall) => fall?.fresh)).toEqual([undefined, true, false, undefined, true])
  expect(falls[4].line).not.toBe(falls[1].line)
  expect(falls[1]).toMatchObject({ seat: 1, comment: expect.stringContaining('Slice') })
  expect(fallAfter(2, false)).toEqual({ ...falls[1], comment: null })
})

test.each(TOUR)('the %s plays a doubles match to its end with held dice', (rival) => {
  const setup = {
    ...tiebreak(true),
    format: 'game',
    players: DOUBLES,
    held: DOUBLES.map(() => HAND),
  }
  const { match } = randomMatch(setup, rival, (match, dice) => strokeOf(rival, match, dice))
  expect(match.score.winner).not.toBeNull()
})
