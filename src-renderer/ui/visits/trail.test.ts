import { expect, test } from 'vitest'
import { stepsBack } from './trail'

test.each([
  ['/history', 0],
  ['/history /history/4', 1],
  ['/players /history /history', 2],
  ['/events /events/1 /game/4 /game/5 /events/1', 4],
  ['/events/1 /game/4 /events/1', 0],
  ['/events/1 /game/4 /game/5', 2],
  ['/ /game/4 /history/4', 1],
  ['/ /game/4 /replay/4', 1],
  ['/new/hero-run /game/4 /players/1/collection', 1],
  ['/new/hero-run /game/4 /leaderboards/scores', 1],
])('the way back along %s is %i steps', (trail, steps) => {
  expect(stepsBack(trail.split(' '))).toBe(steps)
})
