import type { Seat, Stroke } from '#shared/tennis/types'
import { toPlay, type Match } from '../match'
import { paceOf, powerSpent } from '../roll'
import { legalStrokes } from '../strokes'
import { MOST_SPENT } from './kits'

/** A legal stroke, with what is asked about it most. */
export interface Option {
  readonly stroke: Stroke
  readonly spent: number
  readonly pace: number
  readonly aim?: Seat
}

const options = new Map<string, readonly Option[]>()

/** Listing the legal strokes costs more than weighing them, and there are only a few lists. */
export function optionsIn(match: Match): readonly Option[] {
  const seat = toPlay(match)!
  const affords = Math.min(MOST_SPENT, match.power[seat]!)
  const key = `${match.setup.rules} ${match.power.length} ${seat} ${affords} ${!match.ball}`
  if (!options.has(key)) {
    const list = legalStrokes(match).map((stroke) => ({
      stroke: Object.freeze(stroke),
      spent: powerSpent(stroke),
      pace: paceOf(match.setup, stroke),
      aim: stroke.aim,
    }))
    options.set(key, list)
  }
  return options.get(key)!
}
