import { expect, test } from 'vitest'
import { beatsOf, closingMs } from './beats'

const effect = (id, score, damage = 0) => ({ id, score, damage, pips: 0, heal: 0, dice: 0 })
const roundOf = (count) => ({
  rectangles: Array(count).fill({
    score: 30,
    damage: 1,
    effects: [effect('big', 20), effect('a', 1)],
  }),
  effects: [effect('b', 2), effect('shield', 0, -1)],
  score: 30 * count + 2,
  damage: count - 1,
  heal: 0,
})

test('small effects go together, and the big one comes last with all that it scored', () => {
  const beats = beatsOf(roundOf(2))
  expect(beats.map(({ of, score, damage }) => [of, score, damage])).toEqual([
    ['rectangle', 10, 1],
    ['rectangle', 10, 1],
    ['small', 2, -1],
    ['big', 40, 0],
  ])
  expect(beats[2].effects.map(({ id }) => id).sort()).toEqual(['a', 'b', 'shield'])
  expect(beats[1].ms).toBeLessThan(beats[0].ms)
})

test.each([1, 4, 36])('a round of %d rectangles is counted within three seconds', (count) => {
  const round = roundOf(count)
  const total = beatsOf(round).reduce((sum, { hush, ms }) => sum + hush + ms, closingMs(round))
  expect(total).toBeLessThan(3000)
})
