import { otherSide, sideOf } from '../score'
import { WIDTH } from './bands'
import type { Court, Decision } from './court'
import { MOST_SPENT, type Kits } from './kits'

// Nearly all of the solver's time is spent in this file: hence flat arrays and unrolled bands.

/** One point being solved. Values are side 0's, and the table is laid out by a `Court`. */
export interface Point {
  readonly kits: Kits
  readonly table: Float64Array
  /** The stroke last found best for each cell of the table. */
  readonly plan: Uint8Array
  /** By the side that wins the point, the value of each combination of kits that it ends with. */
  readonly ends: readonly [Float64Array, Float64Array]
}

/** A point whose table guesses that it is even, which saves several sweeps over a blank one. */
export function startPoint(
  { kits, size }: Court,
  ends: Point['ends'],
  plan: Uint8Array = new Uint8Array(size),
  table: Float64Array = new Float64Array(size),
): Point {
  const guess = ends[0].map((won, kit) => (won + ends[1][kit]!) / 2)
  for (let row = 0; row < size; row += kits.count) table.set(guess, row)
  return { kits, table, plan, ends }
}

/** The engine always inlines this, but not a helper that also reads the table. */
const mix = (low: number, high: number, blend: number) => low + blend * (high - low)

/** Short runs let the engine optimise `revalue` between calls, early in a cold solve. */
const RUN = 64
/** Working space: by situation, the best value so far for the player. A d20 tells apart 20 at most. */
const best = new Float64Array(20)

/** Finds the best stroke in every cell of the turns. Returns the largest change to a value. */
export const improve = (point: Point, turns: readonly Decision[]) => sweep(point, turns, true)

/** Revalues every cell of the turns by the stroke already planned, at a fraction of the cost. */
export const follow = (point: Point, turns: readonly Decision[]) => sweep(point, turns, false)

function sweep(point: Point, turns: readonly Decision[], choosing: boolean): number {
  let change = 0
  for (const turn of turns) {
    for (let from = 0; from < point.kits.count; from += RUN) {
      change = Math.max(change, revalue(point, turn, from, choosing))
    }
  }
  return change
}

function revalue(point: Point, turn: Decision, from: number, choosing: boolean): number {
  const { kits, table, plan, ends } = point
  const { each, count, marks, rackets, reaches, step, blend, breaks } = kits
  const { rows, spent, lands, needs } = turn
  const situations = rows.length
  const stride = kits.strides[turn.seat]!
  const above = stride * rackets
  const lost = ends[otherSide(sideOf(turn.seat))]
  const sign = 1 - 2 * sideOf(turn.seat)
  const to = Math.min(count, from + RUN)
  let change = 0

  for (let kit = from; kit < to; kit++) {
    const own = ((kit / stride) | 0) % each
    const held = marks[(own / rackets) | 0]!
    // For each band: where the kits go (k), their blend (b), and their value after a miss (m).
    // prettier-ignore
    let k1 = 0, k2 = 0, k3 = 0, k4 = 0, b1 = 0, b2 = 0, b3 = 0, b4 = 0
    // prettier-ignore
    let m1 = 0, m2 = 0, m3 = 0, m4 = 0, missed = 0, broke = 0
    // What going in adds to that (g), for the stroke in hand.
    // prettier-ignore
    let g1 = 0, g2 = 0, g3 = 0, g4 = 0
    let paid = -1
    let played = -1

    const tries = choosing ? spent.length : situations
    for (let nth = 0; nth < tries; nth++) {
      const stroke = choosing ? nth : plan[rows[nth]! + kit]!
      if (spent[stroke]! > held) break
      if (spent[stroke] !== paid) {
        paid = spent[stroke]!
        const at = (own * (MOST_SPENT + 1) + paid) * WIDTH
        k1 = kit + step[at + 1]! * stride
        k2 = kit + step[at + 2]! * stride
        k3 = kit + step[at + 3]! * stride
        k4 = kit + step[at + 4]! * stride
        b1 = blend[at + 1]!
        m1 = b1 === 0 ? lost[k1]! : mix(lost[k1]!, lost[k1 + above]!, b1)
        b2 = blend[at + 2]!
        m2 = b2 === 0 ? lost[k2]! : mix(lost[k2]!, lost[k2 + above]!, b2)
        b3 = blend[at + 3]!
        m3 = b3 === 0 ? lost[k3]! : mix(lost[k3]!, lost[k3 + above]!, b3)
        b4 = blend[at + 4]!
        m4 = b4 === 0 ? lost[k4]! : mix(lost[k4]!, lost[k4 + above]!, b4)
        const k0 = kit + step[at]! * stride
        const b0 = blend[at]!
        missed = reaches[0]! * (b0 === 0 ? lost[k0]! : mix(lost[k0]!, lost[k0 + above]!, b0))
        missed += reaches[1]! * m1 + reaches[2]! * m2 + reaches[3]! * m3 + reaches[4]! * m4
        broke =
          breaks[at + 1]! | (breaks[at + 2]! << 1) | (breaks[at + 3]! << 2) | (breaks[at + 4]! << 3)
      }
      if (stroke !== played) {
        played = stroke
        const row = lands[stroke]!
        const c1 = row + k1
        const c2 = row + k2
        const c3 = row + k3
        const c4 = row + k4
        g1 = (b1 === 0 ? table[c1]! : mix(table[c1]!, table[c1 + above]!, b1)) - m1
        g2 = (b2 === 0 ? table[c2]! : mix(table[c2]!, table[c2 + above]!, b2)) - m2
        g3 = (b3 === 0 ? table[c3]! : mix(table[c3]!, table[c3 + above]!, b3)) - m3
        g4 = (b4 === 0 ? table[c4]! : mix(table[c4]!, table[c4 + above]!, b4)) - m4
        if (broke & 1) g1 = 0
        if (broke & 2) g2 = 0
        if (broke & 4) g3 = 0
        if (broke & 8) g4 = 0
      }
      const until = choosing ? situations : nth + 1
      for (let i = choosing ? 0 : nth; i < until; i++) {
        const at = needs[stroke * situations + i]! * WIDTH
        const low = reaches[at + 1]! * g1 + reaches[at + 2]! * g2
        const value = sign * (missed + low + reaches[at + 3]! * g3 + reaches[at + 4]! * g4)
        if (!choosing) best[i] = value
        else if (nth === 0 || value > best[i]!) {
          best[i] = value
          plan[rows[i]! + kit] = stroke
        }
      }
    }

    for (let i = 0; i < situations; i++) {
      const cell = rows[i]! + kit
      const value = sign * best[i]!
      const moved = Math.abs(value - table[cell]!)
      if (moved > change) change = moved
      table[cell] = value
    }
  }
  return change
}
