import type { TennisSetup } from '#shared/tennis/types'
import { hasKits, rulebookOf } from '../rule-sets'
import { bandsOf, chanceOf, WIDTH, type Band } from './bands'

export const MOST_SPENT = 2

/**
 * A player's kit is their power and their racket's damage. This numbers every combination of the
 * seats' kits. Power has no limit, so only some amounts, the marks, get a number: an amount between
 * two marks is a blend of both, and one past the last counts as the last.
 */
export interface Kits {
  readonly marks: readonly number[]
  /** How many states a racket has: one, where it takes no damage. */
  readonly rackets: number
  /** How many kits one seat can have. */
  readonly each: number
  /** How many combinations there are. */
  readonly count: number
  /** By seat, what one step in its own kit adds to a combination's number. */
  readonly strides: readonly number[]
  readonly bands: readonly Band[]
  /** By [roll needed][band], the chance of a roll in the band that reaches it. */
  readonly reaches: Float64Array
  /** Every kit that a stroke can leave its player with, which may lie between two marks. */
  readonly results: readonly Result[]
  /** By [kit][power spent][band], which of those it leaves. */
  readonly leaves: Int32Array
  /** By the same, whether the racket breaks. */
  readonly breaks: Uint8Array
}

export interface Result {
  readonly kit: number
  /** The share that lands one mark above `kit`. */
  readonly blend: number
}

/** Some players' kits, as a blend of numbered combinations. */
export type Blend = readonly { readonly index: number; readonly share: number }[]

export function numberKits(setup: TennisSetup, marks: readonly number[]): Kits {
  const book = rulebookOf(setup)
  const seats = setup.players.length
  const bands = bandsOf(book)
  const rackets = hasKits(book) ? book.breakingDamage : 1
  const each = marks.length * rackets
  const size = each * (MOST_SPENT + 1) * WIDTH
  const [leaves, breaks] = [new Int32Array(size), new Uint8Array(size)]
  const results: Result[] = []
  let at = 0
  for (let kit = 0; kit < each; kit++) {
    for (let spent = 0; spent <= MOST_SPENT; spent++) {
      for (const band of bands) {
        const damage = (kit % rackets) + band.damage
        const power = Math.max(0, marks[Math.floor(kit / rackets)]! - spent) + band.power
        const mark = markBelow(marks, power)
        breaks[at] = damage >= rackets ? 1 : 0
        const left = mark * rackets + (breaks[at] ? 0 : damage)
        const blend = shareAbove(marks, mark, power)
        const known = results.findIndex((other) => other.kit === left && other.blend === blend)
        leaves[at++] = known >= 0 ? known : results.push({ kit: left, blend }) - 1
      }
    }
  }
  const strides = Array.from({ length: seats }, (_, seat) => each ** seat)
  const reaches = Float64Array.from({ length: 21 * WIDTH }, (_, cell) =>
    chanceOf(bands[cell % WIDTH]!, Math.floor(cell / WIDTH)),
  )
  return {
    marks,
    rackets,
    each,
    count: each ** seats,
    strides,
    bands,
    reaches,
    results,
    leaves,
    breaks,
  }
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
