import { describe, expect, test } from 'vitest'
import { RIVAL_FACES } from '#shared/looks'
import { seededDice } from '../../dice'
import { coach } from '../coach'
import { advise } from '../solver'
import { DOUBLES, newMatch, randomMatch } from '../testing/matches'
import { RIVALS, TOUR } from './rivals'

const HAND = [3, 17, 20]

/** Seat 1 is to play a ball, with power to spend. */
const facing = (held, { difficulty = 3, pressed = false, theirPower = 0 }) =>
  newMatch(
    { rules: 'advanced', format: 'tiebreak', ...(held && { held: [HAND, HAND] }) },
    { ball: { from: 0, to: 1, difficulty, pressed }, power: [theirPower, 1] },
  )

const strokeOf = (rival, match, dice) =>
  coach.computerMoves(match, { level: RIVALS[rival].level, rival }, dice)[0]

test('every face is a rival, with another for a partner', () => {
  expect(TOUR.toSorted()).toEqual(RIVAL_FACES.toSorted())
  expect(TOUR.filter((id) => RIVALS[id].partner === id)).toEqual([])
})

describe.each([false, true])('with held dice %s', (held) => {
  const hoard = held ? 5 : 3

  test.each([
    ['tortoise', { difficulty: 5 }, 'slice', 3, { difficulty: 8 }],
    ['tortoise', { difficulty: 7 }, 'slice', 3, { difficulty: 3 }],
    ['chameleon', { difficulty: 8 }, 'slice', 17, null],
    ['chameleon', { difficulty: 10 }, 'dropshot', 20, null],
    ['chameleon', { difficulty: 6 }, 'topspin', 17, null],
    ['rooster', { difficulty: 3 }, 'dropshot', 3, { difficulty: 5 }],
    ['llama', { difficulty: 10 }, 'dropshot', 3, { difficulty: 9 }],
    ['rhino', { difficulty: 8 }, 'dropshot', 3, { difficulty: 10 }],
    ['peacock', { pressed: true }, 'dropshot', 3, { pressed: false }],
    ['shark', { theirPower: hoard }, 'dropshot', 17, { theirPower: hoard - 1 }],
  ])('the %s answers %j with a %s', (rival, ball, shot, roll, otherBall) => {
    const dice = seededDice(rival)
    for (let turn = 0; turn < 10; turn++) {
      expect(strokeOf(rival, facing(held, ball), dice)).toEqual(held ? { shot, roll } : { shot })
    }
    if (otherBall) expect(RIVALS[rival].habit([], facing(held, otherBall))).toEqual([])
  })

  test("the last rival plays the coach's stroke", () => {
    for (const difficulty of [3, 5, 8, 10]) {
      const match = facing(held, { difficulty, theirPower: 5 })
      expect(strokeOf(TOUR.at(-1), match, seededDice('goat'))).toEqual(advise(match).moves[0].move)
    }
  })
})

test.each(TOUR)('the %s plays a doubles match to its end with held dice', (rival) => {
  const setup = {
    rules: 'advanced',
    format: 'game',
    players: DOUBLES,
    held: DOUBLES.map(() => HAND),
  }
  const { match } = randomMatch(setup, rival, (match, dice) => strokeOf(rival, match, dice))
  expect(match.score.winner).not.toBeNull()
})
