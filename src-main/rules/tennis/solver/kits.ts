import { BREAKING_DAMAGE } from '../roll'
import { BANDS } from './bands'

export const MOST_SPENT = 2

/**
 * A player's kit is their power and their racket's damage. This numbers every combination of the
 * seats' kits. Power has no limit, so only some amounts, the marks, get a number: an amount between
 * two marks is a blend of both, and one past the last counts as the last.
 */
export interface Kits {
  readonly marks: readonly number[]
  /** How many states a racket has: one, under the basic rules. */
  readonly rackets: number
  /** How many kits one seat can have. */
  readonly each: number
  /** How many combinations there are. */
  readonly count: number
  /** By seat, what one step in its own kit adds to a combination's number. */
  readonly strides: readonly number[]
  /** The rest say what a stroke does to its player's kit, by [kit][power spent][band]. */
  readonly step: Int32Array
  /** The share that lands one mark above `step`. */
  readonly blend: Float64Array
  readonly breaks: Uint8Array
}

/** Some players' kits, as a blend of numbered combinations. */
export type Blend = readonly { readonly index: number; readonly share: number }[]

export const basicKits = (seats: number) => numberKits(seats, [0], 1)

export function numberKits(
  seats: number,
  marks: readonly number[],
  rackets = BREAKING_DAMAGE,
): Kits {
  const each = marks.length * rackets
  const size = each * (MOST_SPENT + 1) * BANDS.length
  const [step, blend, breaks] = [new Int32Array(size), new Float64Array(size), new Uint8Array(size)]
  let at = 0
  for (let kit = 0; kit < each; kit++) {
    for (let spent = 0; spent <= MOST_SPENT; spent++) {
      for (const band of BANDS) {
        const damage = (kit % rackets) + (rackets > 1 ? band.damage : 0)
        const power = Math.max(0, marks[Math.floor(kit / rackets)]! - spent) + band.power
        const mark = markBelow(marks, power)
        breaks[at] = damage >= rackets ? 1 : 0
        step[at] = mark * rackets + (breaks[at] ? 0 : damage) - kit
        blend[at++] = shareAbove(marks, mark, power)
      }
    }
  }
  const strides = Array.from({ length: seats }, (_, seat) => each ** seat)
  return { marks, rackets, each, count: each ** seats, strides, step, blend, breaks }
}

export function blendOf(kits: Kits, power: readonly number[], damage: readonly number[]): Blend {
  const { marks, rackets, strides } = kits
  const parts = [{ index: 0, share: 1 }]
  for (let seat = 0; seat < strides.length; seat++) {
    const mark = markBelow(marks, power[seat]!)
    const above = shareAbove(marks, mark, power[seat]!)
    for (let i = parts.length - 1; i >= 0; i--) {
      const part = parts[i]!
      part.index += (mark * rackets + damage[seat]!) * strides[seat]!
      if (above === 0) continue
      parts.push({ index: part.index + rackets * strides[seat]!, share: part.share * above })
      part.share *= 1 - above
    }
  }
  return parts
}

/** A blend's value in the row of `table` that begins at `row`. */
export function valueOf(blend: Blend, table: ArrayLike<number>, row = 0): number {
  let value = 0
  for (const { index, share } of blend) value += share * table[row + index]!
  return value
}

function markBelow(marks: readonly number[], power: number): number {
  let mark = 0
  while (mark + 1 < marks.length && marks[mark + 1]! <= power) mark++
  return mark
}

function shareAbove(marks: readonly number[], mark: number, power: number): number {
  if (mark + 1 === marks.length) return 0
  return (power - marks[mark]!) / (marks[mark + 1]! - marks[mark]!)
}
