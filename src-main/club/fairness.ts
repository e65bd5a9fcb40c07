import type { Fairness, Range } from '#shared/club'

const TAIL = 0.025
/** The standard normal deviate that leaves `TAIL` above it. */
const DEVIATE = 1.96

/** `faces` counts how often each face of one die came up. */
export function fairnessOf(faces: readonly number[]): Fairness {
  const sides = faces.length
  const rolls = faces.reduce((sum, times) => sum + times, 0)
  const spread = DEVIATE * Math.sqrt((sides ** 2 - 1) / 12 / rolls)
  const middle = (sides + 1) / 2
  return {
    sides,
    rolls,
    faces,
    faceRange: binomialRange(rolls, 1 / sides),
    mean: faces.reduce((sum, times, index) => sum + times * (index + 1), 0) / rolls,
    meanRange: { low: Math.max(1, middle - spread), high: Math.min(sides, middle + spread) },
  }
}

/** The counts left when the least likely `TAIL` at each end is cut off. */
export function binomialRange(trials: number, chance: number): Range {
  // Weights are taken relative to the likeliest count, so that none underflows however many trials.
  const mode = Math.floor((trials + 1) * chance)
  const odds = chance / (1 - chance)
  const above = [1]
  for (let k = mode; k < trials && above.at(-1)! > 1e-12; k++)
    above.push((above.at(-1)! * odds * (trials - k)) / (k + 1))
  const below = [1]
  for (let k = mode; k > 0 && below.at(-1)! > 1e-12; k--)
    below.push((below.at(-1)! * k) / (odds * (trials - k + 1)))

  const weights = [...below.slice(1).reverse(), ...above]
  const tail = TAIL * weights.reduce((sum, weight) => sum + weight)
  const cut = (from: number[]) => {
    let sum = 0
    return from.findIndex((weight) => (sum += weight) > tail)
  }
  return {
    low: mode - below.length + 1 + cut(weights),
    high: mode + above.length - 1 - cut(weights.toReversed()),
  }
}
