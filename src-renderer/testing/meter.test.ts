import { expect, test } from 'vitest'
import { meter, SAMPLE_RATE } from './meter'

const second = (sample) =>
  Float32Array.from({ length: SAMPLE_RATE }, (_, n) => sample(n / SAMPLE_RATE))
const tone = (t) => Math.cos(2 * Math.PI * 997 * t)

test("a full-scale tone of 997 Hz on one channel reads the standard's -3.01 LUFS", () => {
  const { loudness, peak, seconds } = meter([second(tone), second(() => 0)])
  expect(loudness).toBeCloseTo(-3.01, 1)
  expect(peak).toBeCloseTo(0)
  expect(seconds).toBeCloseTo(1)
})

test('a tone that is switched on and off has loud edges, and one that is faded does not', () => {
  const cut = meter([second((t) => (t > 0.2 && t < 0.8 ? tone(t) : 0))])
  expect(Math.min(cut.start, cut.end)).toBeGreaterThan(-6)
  const faded = meter([second((t) => tone(t) * Math.sin(Math.PI * t) ** 2)])
  expect(Math.max(faded.start, faded.end)).toBeLessThan(-60)
})
