import { replay, startMatch, toPlay } from '../../match'
import { legalStrokes } from '../../strokes'

// Plain value iteration for an advanced singles game. It learns every transition by playing it
// through the real rules, and shares no code with the solver.

const BALLS = [
  null,
  ...[3, 5, 6, 7, 8, 9, 10].flatMap((difficulty) =>
    [false, true].map((pressed) => ({ difficulty, pressed })),
  ),
]
/** The runs of rolls that do the same to a player's kit. */
const ROLLS = [
  [1, 1],
  [2, 5],
  [6, 15],
  [16, 19],
  [20, 20],
]

/** Power stops at `caps`. `allows(match, stroke)` can hold a player to a fixed strategy. */
export function solveByBruteForce(setup, caps, tolerance, allows = (_match, _stroke) => true) {
  const kitCount = 9 * (caps[0] + 1) * (caps[1] + 1)
  const size = 2 * BALLS.length * kitCount
  const kitOf = ({ power, damage }) =>
    (Math.min(caps[0], power[0]) * (caps[1] + 1) + Math.min(caps[1], power[1])) * 9 +
    damage[0] * 3 +
    damage[1]
  const ballOf = (ball) =>
    ball
      ? BALLS.findIndex((b) => b?.difficulty === ball.difficulty && b.pressed === ball.pressed)
      : 0
  const indexOf = (match) =>
    (toPlay(match) * BALLS.length + ballOf(match.ball)) * kitCount + kitOf(match)

  function positionAt(index) {
    const kit = index % kitCount
    const seat = Math.floor(index / kitCount / BALLS.length)
    const ball = BALLS[Math.floor(index / kitCount) % BALLS.length]
    return {
      ...startMatch(setup, seat),
      ball: ball && { ...ball, from: 1 - seat, to: seat },
      power: [Math.floor(kit / 9 / (caps[1] + 1)), Math.floor(kit / 9) % (caps[1] + 1)],
      damage: [Math.floor(kit / 3) % 3, kit % 3],
    }
  }

  // Past `size`, an index is the end of the point: first as won by side 0, then by side 1.
  const [firstStroke, firstOutcome, targets, odds] = [[0], [0], [], []]
  for (let index = 0; index < size; index++) {
    const match = positionAt(index)
    for (const stroke of legalStrokes(match).filter((each) => allows(match, each))) {
      const entry = { roll: 20, serve: undefined, shot: undefined, calm: false, press: false }
      delete entry['serve' in stroke ? 'shot' : 'serve']
      const { needs } = replay(match, Object.assign(entry, stroke)).value.cues[0]
      for (const [low, high] of ROLLS) {
        const runs =
          low < needs && needs <= high
            ? [
                [low, needs - 1],
                [needs, high],
              ]
            : [[low, high]]
        for (const [from, to] of runs) {
          entry.roll = from
          const { state, cues } = replay(match, entry).value
          targets.push(state.ball ? indexOf(state) : size + cues[1].side * kitCount + kitOf(state))
          odds.push((to - from + 1) / 20)
        }
      }
      firstOutcome.push(targets.length)
    }
    firstStroke.push(firstOutcome.length - 1)
  }

  function sweep(values) {
    let change = 0
    for (let index = size - 1; index >= 0; index--) {
      const sign = index < size / 2 ? 1 : -1
      let best = -1
      for (let stroke = firstStroke[index]; stroke < firstStroke[index + 1]; stroke++) {
        let mean = 0
        for (let at = firstOutcome[stroke]; at < firstOutcome[stroke + 1]; at++) {
          mean += odds[at] * values[targets[at]]
        }
        best = Math.max(best, sign * mean)
      }
      change = Math.max(change, Math.abs(sign * best - values[index]))
      values[index] = sign * best
    }
    return change
  }

  const tables = new Map()
  const keyOf = (a, b) => (Math.min(a, b) > 2 ? keyOf(a - 1, b - 1) : `${a}-${b}`)
  const gameAt = (a, b) =>
    tables.get(keyOf(a, b)) ??
    tables.set(keyOf(a, b), new Float64Array(size + 2 * kitCount).fill(0.5)).get(keyOf(a, b))

  function revalue([a, b]) {
    const values = gameAt(a, b)
    for (const [side, [x, y]] of [
      [a + 1, b],
      [a, b + 1],
    ].entries()) {
      const end = size + side * kitCount
      const serve = ((x + y) % 2) * BALLS.length * kitCount
      if (Math.max(x, y) >= 4 && Math.abs(x - y) >= 2) values.fill(1 - side, end, end + kitCount)
      else values.set(gameAt(x, y).subarray(serve, serve + kitCount), end)
    }
    return sweep(values)
  }

  while (
    Math.max(
      ...[
        [3, 2],
        [2, 3],
        [2, 2],
      ].map(revalue),
    ) >
    tolerance / 3
  );
  for (let a = 3; a >= 0; a--) {
    for (let b = 3; b >= 0; b--) if (Math.min(a, b) < 2) while (revalue([a, b]) > tolerance);
  }

  /** Side 0's chance in a game that seat 0 opened. */
  return (match) => gameAt(...match.score.points)[indexOf(match)]
}
