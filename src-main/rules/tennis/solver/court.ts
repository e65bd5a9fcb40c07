import { SERVES, SHOTS, type Seat, type Stroke, type TennisSetup } from '#shared/tennis/types'
import { difficultyOf, EFFECT, powerSpent, rollNeeded } from '../roll'
import { sideOf } from '../score'
import type { Kits } from './kits'

/** A seat's choice of strokes in one or more situations, flattened for the sweeps. */
export interface Turn {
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
  readonly rallies: readonly Turn[]
  /** By seat, returns of the balls that only a serve can bring. */
  readonly receptions: readonly Turn[]
  /** Every server and receiver. */
  readonly serves: readonly Turn[]
  /** The same, with only the serves that need no `receptions`. */
  readonly plainServes: readonly Turn[]
  returnRow(seat: Seat, pace: number): number
  serveRow(server: Seat, receiver: Seat): number
}

/** What a stroke adds to the next roll. A returner need not know how much of it is Press. */
export const paceOf = (stroke: Stroke) => difficultyOf(stroke) + (stroke.press ? EFFECT : 0)

const SERVING: Stroke[] = [false, true].flatMap((press) =>
  SERVES.map((serve) => ({ serve, press })),
)
const RETURNING: Stroke[] = [false, true]
  .flatMap((calm) => [false, true].flatMap((press) => SHOTS.map((shot) => ({ shot, calm, press }))))
  .sort((a, b) => powerSpent(a) - powerSpent(b))
const RALLY_PACES = [...new Set(RETURNING.map(paceOf))]
const PLAIN_SERVING = SERVING.filter((stroke) => RALLY_PACES.includes(paceOf(stroke)))
const PACES = [...new Set([...RALLY_PACES, ...SERVING.map(paceOf)])]
/** Each seat has a row for every pace, and one for serving to each of up to two opponents. */
const ROWS_A_SEAT = PACES.length + 2

export function layCourt(setup: TennisSetup, kits: Kits): Court {
  const seats = setup.players.map((_, seat) => seat)
  const rivals = (seat: Seat) => seats.filter((other) => sideOf(other) !== sideOf(seat))
  const row = (seat: Seat, nth: number) => (seat * ROWS_A_SEAT + nth) * kits.count
  const returnRow = (seat: Seat, pace: number) => row(seat, PACES.indexOf(pace))
  const serveRow = (server: Seat, receiver: Seat) => row(server, PACES.length + (receiver >> 1))

  function returning(seat: Seat, paces: number[]): Turn {
    const strokes = RETURNING.flatMap((stroke) => rivals(seat).map((aim) => ({ ...stroke, aim })))
    const needs = (stroke: Stroke) =>
      paces.map((difficulty) =>
        rollNeeded(stroke, { difficulty, pressed: false }, setup.styles?.[seat]),
      )
    return {
      seat,
      rows: Int32Array.from(paces, (pace) => returnRow(seat, pace)),
      spent: Uint8Array.from(strokes, powerSpent),
      lands: Int32Array.from(strokes, (stroke) => returnRow(stroke.aim, paceOf(stroke))),
      needs: Uint8Array.from(strokes.flatMap(needs)),
    }
  }

  function serving(strokes: Stroke[]): Turn[] {
    return seats.flatMap((seat) =>
      rivals(seat).map((receiver) => ({
        seat,
        rows: Int32Array.of(serveRow(seat, receiver)),
        spent: Uint8Array.from(strokes, powerSpent),
        lands: Int32Array.from(strokes, (stroke) => returnRow(receiver, paceOf(stroke))),
        needs: Uint8Array.from(strokes, (stroke) => rollNeeded(stroke, null, setup.styles?.[seat])),
      })),
    )
  }

  return {
    kits,
    size: row(seats.length, 0),
    // One side, then the other: a sweep then looks two strokes further, and treats partners alike.
    rallies: [...rivals(1), ...rivals(0)].map((seat) => returning(seat, RALLY_PACES)),
    receptions: seats.map((seat) => returning(seat, PACES.slice(RALLY_PACES.length))),
    serves: serving(SERVING),
    plainServes: serving(PLAIN_SERVING),
    returnRow,
    serveRow,
  }
}
