import { otherSide, sideOf } from '../score'
import { BANDS, chanceOf } from './bands'
import type { Turn } from './court'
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

const WIDTH = BANDS.length
const ROLLED = Float64Array.from(BANDS, (band) => chanceOf(band))
/** By [roll needed][band]. The first band, a natural 1, never goes in. */
const GOES_IN = Float64Array.from({ length: 21 * WIDTH }, (_, at) =>
  chanceOf(BANDS[at % WIDTH]!, Math.floor(at / WIDTH)),
)

function read(table: Float64Array, at: number, above: number, blend: number): number {
  const value = table[at]!
  return blend === 0 ? value : value + blend * (table[at + above]! - value)
}

/** Finds the best stroke in every cell of a turn. Returns the largest change to a value. */
export const improve = (point: Point, turn: Turn) => sweep(point, turn, true)

/** Revalues every cell of a turn by the stroke already planned, at a fraction of the cost. */
export const follow = (point: Point, turn: Turn) => sweep(point, turn, false)

function sweep({ kits, table, plan, ends }: Point, turn: Turn, choosing: boolean): number {
  const { each, count, marks, rackets, step, blend, breaks } = kits
  const { rows, spent, lands, needs } = turn
  const situations = rows.length
  const stride = kits.strides[turn.seat]!
  const above = stride * rackets
  const lost = ends[otherSide(sideOf(turn.seat))]
  const sign = sideOf(turn.seat) === 0 ? 1 : -1
  const best = new Float64Array(situations)
  let change = 0

  for (let block = 0; block < count; block += stride * each) {
    for (let own = 0; own < each; own++) {
      const affords = Math.min(MOST_SPENT, marks[Math.floor(own / rackets)]!)
      const first = block + own * stride
      for (let kit = first; kit < first + stride; kit++) {
        // For each band: where the kits go (k), their blend (b), and their value after a miss (m).
        // prettier-ignore
        let k1 = 0, k2 = 0, k3 = 0, k4 = 0, b1 = 0, b2 = 0, b3 = 0, b4 = 0
        // prettier-ignore
        let m1 = 0, m2 = 0, m3 = 0, m4 = 0, missed = 0, whole = 0
        // What going in adds to that (g), for the stroke in hand.
        // prettier-ignore
        let g1 = 0, g2 = 0, g3 = 0, g4 = 0
        let paid = -1
        let played = -1

        const tries = choosing ? spent.length : situations
        for (let nth = 0; nth < tries; nth++) {
          const stroke = choosing ? nth : plan[rows[nth]! + kit]!
          if (spent[stroke]! > affords) break
          if (spent[stroke] !== paid) {
            paid = spent[stroke]!
            const at = (own * (MOST_SPENT + 1) + paid) * WIDTH
            k1 = kit + step[at + 1]! * stride
            k2 = kit + step[at + 2]! * stride
            k3 = kit + step[at + 3]! * stride
            k4 = kit + step[at + 4]! * stride
            m1 = read(lost, k1, above, (b1 = blend[at + 1]!))
            m2 = read(lost, k2, above, (b2 = blend[at + 2]!))
            m3 = read(lost, k3, above, (b3 = blend[at + 3]!))
            m4 = read(lost, k4, above, (b4 = blend[at + 4]!))
            missed = ROLLED[0]! * read(lost, kit + step[at]! * stride, above, blend[at]!)
            missed += ROLLED[1]! * m1 + ROLLED[2]! * m2 + ROLLED[3]! * m3 + ROLLED[4]! * m4
            whole = 1 - breaks[at + 1]!
          }
          if (stroke !== played) {
            played = stroke
            const row = lands[stroke]!
            g1 = (read(table, row + k1, above, b1) - m1) * whole
            g2 = read(table, row + k2, above, b2) - m2
            g3 = read(table, row + k3, above, b3) - m3
            g4 = read(table, row + k4, above, b4) - m4
          }
          const until = choosing ? situations : nth + 1
          for (let i = choosing ? 0 : nth; i < until; i++) {
            const at = needs[stroke * situations + i]! * WIDTH
            const low = GOES_IN[at + 1]! * g1 + GOES_IN[at + 2]! * g2
            const value = sign * (missed + low + GOES_IN[at + 3]! * g3 + GOES_IN[at + 4]! * g4)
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
    }
  }
  return change
}

/** Sweeps each of the turns once. Returns the largest change to a value. */
export function sweepAll(point: Point, turns: readonly Turn[], how = improve): number {
  return turns.reduce((change, turn) => Math.max(change, how(point, turn)), 0)
}
