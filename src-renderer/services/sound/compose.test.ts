import { expect, test } from 'vitest'
import { composer, RECIPES } from './compose'

test.each([0, 0.99])('no sound is the same twice running, even if every draw is %d', (draw) => {
  const compose = composer(() => draw)
  for (const sound of Object.keys(RECIPES)) {
    const [first, second, third] = [1, 2, 3].map(() => compose(sound))
    expect(second, sound).not.toEqual(first)
    expect(third, sound).not.toEqual(second)
  }
})

test('a count-up climbs at every step, whichever takes it gets', () => {
  for (const draw of [0, 0.99]) {
    const compose = composer(() => draw)
    const pitches = Array.from({ length: 11 }, (_, step) => compose('block', step / 10)[0].pitch)
    expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b))
  }
})
