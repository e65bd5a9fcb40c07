import { otherSide, sideOf } from '../score'
import { WIDTH } from './bands'
import type { Decision } from './court'
import { MOST_SPENT, type Kits } from './kits'

/** How many lanes are worked at once: few enough for their lines to stay in the processor's cache. */
export const MOST_LANES = 64

const SPENDINGS = MOST_SPENT + 1
/** The first line is all zeros. */
const NOTHING = 0

// Every worksheet is written over the last.
let cells = new Float64Array(0)
let starts = new Int32Array(0)

/**
 * What a seat's strokes are worth to it. A stroke changes only its player's kit, so it is weighed in
 * the same way whatever the others hold. Each combination of their kits is a lane, and a line is
 * a value for each lane. A line is worked out when first wanted, and known by its start in `cells`.
 */
export class Worksheet {
  readonly cells: Float64Array
  /** By lane, the number of its combination when the seat's own kit is the first. */
  readonly others = new Int32Array(MOST_LANES)
  lanes = 0
  /** What one step in the seat's own kit adds to that. */
  readonly stride: number
  /** Turns side 0's values into the seat's, and back. */
  readonly sign: number

  /** By stroke, where in `starts` the lines of the row that it lands on begin. */
  private readonly landings: Int32Array
  private readonly lost: Float64Array
  private written = 0

  constructor(
    readonly kits: Kits,
    readonly turn: Decision,
    private readonly table: Float64Array,
    ends: readonly [Float64Array, Float64Array],
  ) {
    const { each, results, strides } = kits
    const rows = [...new Set(turn.lands)]
    const lines = 1 + each * SPENDINGS + (1 + rows.length) * results.length
    if (starts.length < lines) {
      starts = new Int32Array(lines)
      cells = new Float64Array(lines * MOST_LANES)
    }
    this.cells = cells
    this.stride = strides[turn.seat]!
    this.sign = 1 - 2 * sideOf(turn.seat)
    this.landings = turn.lands.map((row) => each * SPENDINGS + rows.indexOf(row) * results.length)
    this.lost = ends[otherSide(sideOf(turn.seat))]
  }

  /** Starts afresh on the lanes from `first`. Returns false if there are none. */
  begin(first: number): boolean {
    const { count, each, rackets, results } = this.kits
    const perRacket = count / each / rackets
    this.lanes = Math.min(MOST_LANES, count / each - first)
    if (this.lanes <= 0) return false
    for (let lane = 0; lane < this.lanes; lane++) {
      // Neighbours differ in power rather than damage, and so mostly have the same best stroke.
      const nth = ((first + lane) % perRacket) * rackets + Math.floor((first + lane) / perRacket)
      const below = nth % this.stride
      this.others[lane] = below + (nth - below) * each
    }
    starts.fill(0)
    this.written = 0
    for (let result = 0; result < results.length; result++) this.read(this.lost, 0, result, NOTHING)
    return true
  }

  /** The line of a stroke's value if it were never to go in. */
  missed(own: number, stroke: number): number {
    const spending = own * SPENDINGS + this.turn.spent[stroke]!
    return (starts[spending] ||= this.weighMisses(spending * WIDTH))
  }

  /** The line of what going in adds to that, on a roll in the band. */
  gain(own: number, stroke: number, band: number): number {
    const at = (own * SPENDINGS + this.turn.spent[stroke]!) * WIDTH + band
    if (this.kits.breaks[at]) return NOTHING
    const result = this.kits.leaves[at]!
    return (starts[this.landings[stroke]! + result] ||= this.read(
      this.table,
      this.turn.lands[stroke]!,
      result,
      lostWith(result),
    ))
  }

  /** Writes a line of a row's values when the seat is left with `result`, less another line. */
  private read(table: Float64Array, row: number, result: number, less: number): number {
    const { cells, others, lanes, stride, sign } = this
    const { kit, blend } = this.kits.results[result]!
    const line = ++this.written * MOST_LANES
    const low = row + kit * stride
    const high = low + stride * this.kits.rackets
    for (let lane = 0; lane < lanes; lane++) {
      let value = table[low + others[lane]!]!
      if (blend !== 0) value += blend * (table[high + others[lane]!]! - value)
      cells[line + lane] = sign * value - cells[less + lane]!
    }
    return line
  }

  private weighMisses(at: number): number {
    const { cells, lanes } = this
    const { leaves, reaches } = this.kits
    const line = ++this.written * MOST_LANES
    // prettier-ignore
    const m0 = lostWith(leaves[at]!), m1 = lostWith(leaves[at + 1]!), m2 = lostWith(leaves[at + 2]!),
      m3 = lostWith(leaves[at + 3]!), m4 = lostWith(leaves[at + 4]!)
    // prettier-ignore
    const r0 = reaches[0]!, r1 = reaches[1]!, r2 = reaches[2]!, r3 = reaches[3]!, r4 = reaches[4]!
    for (let lane = 0; lane < lanes; lane++) {
      const low = r1 * cells[m1 + lane]! + r2 * cells[m2 + lane]!
      const rest = low + r3 * cells[m3 + lane]! + r4 * cells[m4 + lane]!
      cells[line + lane] = r0 * cells[m0 + lane]! + rest
    }
    return line
  }
}

/** The line of the value of losing the point with a result. These are the first to be written. */
const lostWith = (result: number) => (1 + result) * MOST_LANES
