import { expect, test } from 'vitest'
import { rulesAt } from './rank-rules'

const RANKS = [
  'The road as it is. A rest heals 10.',
  'No black dice. Attacks are stronger.',
  'The pack holds 4 relics. Attacks are stronger.',
].map((text, index) => ({ rank: index + 1, name: '', text }))

test.each([
  [1, 'The road as it is. A rest heals 10.'],
  [2, 'No black dice. Attacks are stronger.'],
  [3, 'No black dice. The pack holds 4 relics. Attacks are stronger.'],
])('rank %i says each rule in force once', (rank, text) => {
  expect(rulesAt(RANKS, rank)).toBe(text)
})
