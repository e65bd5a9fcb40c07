import { WIDTH } from './bands'
import type { Court, Decision } from './court'
import type { Kits } from './kits'
import { MOST_LANES, Worksheet } from './worksheet'

// Nearly all of the solver's time is spent here and in the worksheet: hence flat arrays and unrolled
// loops. Ties between strokes are settled by the last digit, so the order of every sum must be kept.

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

/** `improve` or `follow`. */
export type Sweep<Answer> = (point: Point, turns: readonly Decision[]) => Answer

/** How many situations a stroke is tried in at once. */
const SPAN = 6
/** Working space: by [lane][situation], the best stroke so far and its value for the player. */
const chosen = new Uint8Array(MOST_LANES * SPAN)
const best = new Float64Array(MOST_LANES * SPAN)

/** Finds the best stroke in every cell of the turns. Returns the largest change to a value. */
export function improve(point: Point, turns: readonly Decision[]): number {
  const { marks, rackets } = point.kits
  let change = 0
  sweep(point, turns, (sheet, own) => {
    const { rows, spent } = sheet.turn
    const held = marks[Math.floor(own / rackets)]!
    for (let first = 0; first < rows.length; first += SPAN) {
      best.fill(-Infinity)
      for (let stroke = 0; stroke < spent.length && spent[stroke]! <= held; stroke++)
        tryStroke(sheet, own, stroke, first)
      change = Math.max(change, keepBest(point, sheet, own, first))
    }
  })
  return change
}

/** Revalues every cell of the turns by the stroke already planned, at a fraction of the cost. */
export function follow(point: Point, turns: readonly Decision[]): void {
  sweep(point, turns, (sheet, own) => followPlan(point, sheet, own))
}

/** A turn reads only the other side's rows, so its own cells can be taken in any order. */
function sweep(
  { kits, table, ends }: Point,
  turns: readonly Decision[],
  visit: (sheet: Worksheet, own: number) => void,
): void {
  for (const turn of turns) {
    const sheet = new Worksheet(kits, turn, table, ends)
    for (let first = 0; sheet.begin(first); first += MOST_LANES) {
      for (let own = 0; own < kits.each; own++) visit(sheet, own)
    }
  }
}

function followPlan({ table, plan }: Point, sheet: Worksheet, own: number): void {
  const { cells, others, lanes, sign } = sheet
  const { rows, needs } = sheet.turn
  const { reaches } = sheet.kits
  for (let situation = 0; situation < rows.length; situation++) {
    const row = rows[situation]! + own * sheet.stride
    for (let lane = 0; lane < lanes;) {
      let cell = row + others[lane]!
      const stroke = plan[cell]!
      const missed = sheet.missed(own, stroke)
      const at = needs[stroke * rows.length + situation]! * WIDTH
      // For each band: the line of its gain (g), and the chance that it goes in (r).
      // prettier-ignore
      const g1 = sheet.gain(own, stroke, 1), g2 = sheet.gain(own, stroke, 2),
        g3 = sheet.gain(own, stroke, 3), g4 = sheet.gain(own, stroke, 4)
      // prettier-ignore
      const r1 = reaches[at + 1]!, r2 = reaches[at + 2]!, r3 = reaches[at + 3]!, r4 = reaches[at + 4]!
      do {
        const low = cells[missed + lane]! + (r1 * cells[g1 + lane]! + r2 * cells[g2 + lane]!)
        table[cell] = sign * (low + r3 * cells[g3 + lane]! + r4 * cells[g4 + lane]!)
      } while (++lane < lanes && plan[(cell = row + others[lane]!)] === stroke)
    }
  }
}

function offer(slot: number, stroke: number, value: number): void {
  if (value <= best[slot]!) return
  best[slot] = value
  chosen[slot] = stroke
}

/** Tries a stroke in every lane of the situations from `first`. Past the last, that is tried again. */
// prettier-ignore
function tryStroke(sheet: Worksheet, own: number, stroke: number, first: number): void {
  const { cells, lanes } = sheet
  const { rows, needs } = sheet.turn
  const { reaches } = sheet.kits
  const missed = sheet.missed(own, stroke)
  const line1 = sheet.gain(own, stroke, 1), line2 = sheet.gain(own, stroke, 2),
    line3 = sheet.gain(own, stroke, 3), line4 = sheet.gain(own, stroke, 4)
  const from = stroke * rows.length + first, last = (stroke + 1) * rows.length - 1
  // For each situation (a to f) and band, the chance that it goes in.
  const a = needs[from]! * WIDTH
  const b = needs[Math.min(last, from + 1)]! * WIDTH
  const c = needs[Math.min(last, from + 2)]! * WIDTH
  const d = needs[Math.min(last, from + 3)]! * WIDTH
  const e = needs[Math.min(last, from + 4)]! * WIDTH
  const f = needs[Math.min(last, from + 5)]! * WIDTH
  const a1 = reaches[a + 1]!, a2 = reaches[a + 2]!, a3 = reaches[a + 3]!, a4 = reaches[a + 4]!
  const b1 = reaches[b + 1]!, b2 = reaches[b + 2]!, b3 = reaches[b + 3]!, b4 = reaches[b + 4]!
  const c1 = reaches[c + 1]!, c2 = reaches[c + 2]!, c3 = reaches[c + 3]!, c4 = reaches[c + 4]!
  const d1 = reaches[d + 1]!, d2 = reaches[d + 2]!, d3 = reaches[d + 3]!, d4 = reaches[d + 4]!
  const e1 = reaches[e + 1]!, e2 = reaches[e + 2]!, e3 = reaches[e + 3]!, e4 = reaches[e + 4]!
  const f1 = reaches[f + 1]!, f2 = reaches[f + 2]!, f3 = reaches[f + 3]!, f4 = reaches[f + 4]!
  for (let lane = 0; lane < lanes; lane++) {
    const m = cells[missed + lane]!, slot = lane * SPAN
    const g1 = cells[line1 + lane]!, g2 = cells[line2 + lane]!
    const g3 = cells[line3 + lane]!, g4 = cells[line4 + lane]!
    offer(slot, stroke, m + (a1 * g1 + a2 * g2) + a3 * g3 + a4 * g4)
    offer(slot + 1, stroke, m + (b1 * g1 + b2 * g2) + b3 * g3 + b4 * g4)
    offer(slot + 2, stroke, m + (c1 * g1 + c2 * g2) + c3 * g3 + c4 * g4)
    offer(slot + 3, stroke, m + (d1 * g1 + d2 * g2) + d3 * g3 + d4 * g4)
    offer(slot + 4, stroke, m + (e1 * g1 + e2 * g2) + e3 * g3 + e4 * g4)
    offer(slot + 5, stroke, m + (f1 * g1 + f2 * g2) + f3 * g3 + f4 * g4)
  }
}

/** Returns the largest change to a value. */
function keepBest({ table, plan }: Point, sheet: Worksheet, own: number, first: number): number {
  const { others, lanes, sign } = sheet
  const { rows } = sheet.turn
  let change = 0
  for (let nth = 0; nth < SPAN && first + nth < rows.length; nth++) {
    const row = rows[first + nth]! + own * sheet.stride
    for (let lane = 0; lane < lanes; lane++) {
      const cell = row + others[lane]!
      const value = sign * best[lane * SPAN + nth]!
      const moved = Math.abs(value - table[cell]!)
      if (moved > change) change = moved
      table[cell] = value
      plan[cell] = chosen[lane * SPAN + nth]!
    }
  }
  return change
}
