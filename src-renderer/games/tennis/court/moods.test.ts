import { expect, test } from 'vitest'
import { moodOnCourt } from './moods'

const stroke = (seat, outcome, roll = 2) => ({ type: 'stroke', seat, outcome, roll })
const moods = ({ latest = [], winner = null, stroke = null, rolling = false, fall = null }) =>
  [0, 1, 2, 3]
    .map((seat) => moodOnCourt({ latest, winner, fall }, { stroke, rolling, fall }, seat))
    .join(' ')

const fall = { seat: 1, fresh: true }

test.each([
  ['before the first serve', {}, 'calm calm calm calm'],
  ['in a rally', { latest: [stroke(0, 'in', 19)] }, 'calm calm calm calm'],
  ['after a natural 20', { latest: [stroke(2, 'in', 20)] }, 'calm calm cheering calm'],
  ['after a miss', { latest: [stroke(0, 'missed')] }, 'glum cheering calm cheering'],
  ['after a broken racket', { latest: [stroke(1, 'broke')] }, 'cheering hurt cheering calm'],
  [
    'while the die is in the air',
    { stroke: stroke(1, 'broke'), rolling: true },
    'calm calm calm calm',
  ],
  [
    'once the next die has landed',
    { latest: [stroke(0, 'missed')], stroke: stroke(1, 'in') },
    'calm calm calm calm',
  ],
  [
    'as a rival falls for it',
    { stroke: stroke(1, 'missed'), rolling: true, fall },
    'calm cheering calm calm',
  ],
  ['when that fails', { latest: [stroke(1, 'missed')], fall }, 'cheering hurt cheering calm'],
  ['when it comes off', { latest: [stroke(1, 'in')], fall }, 'calm cheering calm calm'],
  ['at the end', { latest: [stroke(1, 'broke')], winner: 0 }, 'cheering hurt cheering glum'],
  [
    'after a retirement',
    { latest: [{ type: 'retired', seat: 0 }], winner: 1 },
    'glum cheering glum cheering',
  ],
])('faces %s', (_, position, expected) => expect(moods(position)).toBe(expected))
