import { SHOTS, type Seat, type Stroke, type TennisSetup } from '#shared/tennis/types'
import { paceOf, powerSpent, rollNeeded } from '../roll'
import { rulebookOf } from '../rule-sets'
import { sideOf } from '../score'
import type { Kits } from './kits'

/** A seat's choice of strokes in one or more situations, flattened for the sweeps. */
export interface Decision {
  readonly seat: Seat
  /** By situation, the row that holds its value. */
  readonly rows: Int32Array
  /** By stroke, in rising order. */
  readonly spent: Uint8Array
  /** By stroke, the row that play moves to if it goes in. */
  readonly lands: Int32Array
  /** By [stroke][situation]. */
  readonly needs: Uint8Array
}

/**
 * The layout of one point's table: a row for each situation (who must return how hard a ball, or
 * who serves to whom), holding side 0's value for every combination of kits.
 */
export interface Court {
  readonly kits: Kits
  readonly size: number
  /** Every seat's returns of the balls that a rally can bring. */
  readonly rallies: readonly Decision[]
  /** By seat, returns of the balls that only a serve can bring. */
  readonly receptions: readonly Decision[]
  /** Every server and receiver. */
  readonly serves: readonly Decision[]
  /** The same, with only the serves that need no `receptions`. */
  readonly plainServes: readonly Decision[]
  returnRow(seat: Seat, pace: number): number
  serveRow(server: Seat, receiver: Seat): number
}

const RETURNING: Stroke[] = [false, true]
  .flatMap((calm) => [false, true].flatMap((press) => SHOTS.map((shot) => ({ shot, calm, press }))))
  .sort((a, b) => powerSpent(a) - powerSpent(b))

export function layCourt(setup: TennisSetup, kits: Kits): Court {
  const paceAfter = (stroke: Stroke) => paceOf(setup, stroke)
  const serves: Stroke[] = [false, true].flatMap((press) =>
    rulebookOf(setup).serves.map((serve) => ({ serve, press })),
  )
  const rallyPaces = [...new Set(RETURNING.map(paceAfter))]
  const allPaces = [...new Set([...rallyPaces, ...serves.map(paceAfter)])]
  // Each seat has a row for every pace, and one for serving to each of up to two opponents.
  const rowsASeat = allPaces.length + 2

  const seats = setup.players.map((_, seat) => seat)
  const rivals = (seat: Seat) => seats.filter((other) => sideOf(other) !== sideOf(seat))
  const row = (seat: Seat, nth: number) => (seat * rowsASeat + nth) * kits.count
  const returnRow = (seat: Seat, pace: number) => row(seat, allPaces.indexOf(pace))
  const serveRow = (server: Seat, receiver: Seat) => row(server, allPaces.length + (receiver >> 1))

  function returning(seat: Seat, paces: number[]): Decision {
    const strokes = RETURNING.flatMap((stroke) => rivals(seat).map((aim) => ({ ...stroke, aim })))
    const needs = (stroke: Stroke) => paces.map((pace) => rollNeeded(setup, seat, stroke, pace))
    return {
      seat,
      rows: Int32Array.from(paces, (pace) => returnRow(seat, pace)),
      spent: Uint8Array.from(strokes, powerSpent),
      lands: Int32Array.from(strokes, (stroke) => returnRow(stroke.aim, paceAfter(stroke))),
      needs: Uint8Array.from(strokes.flatMap(needs)),
    }
  }

  function serving(strokes: Stroke[]): Decision[] {
    return seats.flatMap((seat) =>
      rivals(seat).map((receiver) => ({
        seat,
        rows: Int32Array.of(serveRow(seat, receiver)),
        spent: Uint8Array.from(strokes, powerSpent),
        lands: Int32Array.from(strokes, (stroke) => returnRow(receiver, paceAfter(stroke))),
        needs: Uint8Array.from(strokes, (stroke) => rollNeeded(setup, seat, stroke, 0)),
      })),
    )
  }

  return {
    kits,
    size: row(seats.length, 0),
    // One side, then the other: a sweep then looks two strokes further, and treats partners alike.
    rallies: [...rivals(1), ...rivals(0)].map((seat) => returning(seat, rallyPaces)),
    receptions: seats.map((seat) => returning(seat, allPaces.slice(rallyPaces.length))),
    serves: serving(serves),
    plainServes: serving(serves.filter((stroke) => rallyPaces.includes(paceAfter(stroke)))),
    returnRow,
    serveRow,
  }
}
