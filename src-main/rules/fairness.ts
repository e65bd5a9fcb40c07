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
  const down = { left: mode, passed: trials - mode, over: 1, under: odds }
  const up = { left: trials - mode, passed: mode, over: odds, under: 1 }

  const [below, above] = [weightOf(down), weightOf(up)]
  const tail = TAIL * (below + 1 + above)
  return { low: mode - stepsToPass(down, below - tail), high: mode + stepsToPass(up, above - tail) }
}

/** One way from the likeliest count. Numbers rather than a function, since a page asks for thousands. */
type Side = Readonly<Record<'left' | 'passed' | 'over' | 'under', number>>

/** The next count's weight, as a share of that of the count `steps` from the likeliest. */
const share = ({ left, passed, over, under }: Side, steps: number) =>
  (over * (left - steps)) / (under * (passed + steps + 1))

function weightOf(side: Side): number {
  let sum = 0
  for (let steps = 0, weight = 1; weight > 1e-12; steps++) sum += weight *= share(side, steps)
  return sum
}

function stepsToPass(side: Side, wanted: number): number {
  let steps = 0
  for (let sum = 0, weight = 1; sum < wanted; steps++) sum += weight *= share(side, steps)
  return steps
}
