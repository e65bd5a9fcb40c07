import { expect, test } from 'vitest'
import { moodOfBacker } from './mood'

const miss = { type: 'stroke', seat: 2, outcome: 'missed' }
const moods = (board, scene) =>
  [0, 1, null].map((backs) =>
    moodOfBacker({ latest: [], winner: null, ...board }, { stroke: null, ...scene }, backs),
  )

test('backers groan at a miss by either of their side, and cheer one by the other', () => {
  expect(moods({}, { stroke: miss })).toEqual(['glum', 'cheering', 'calm'])
  expect(moods({ latest: [{ ...miss, seat: 1 }] }, {})).toEqual(['cheering', 'glum', 'calm'])
  expect(moods({ winner: 0 }, {})).toEqual(['cheering', 'glum', 'calm'])
})

test('they show nothing while the die is in the air, or the ball is in play', () => {
  expect(moods({}, { stroke: miss, rolling: true })).toEqual(['calm', 'calm', 'calm'])
  expect(moods({}, { stroke: { ...miss, outcome: 'in' } })).toEqual(['calm', 'calm', 'calm'])
})
