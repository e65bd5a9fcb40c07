import type { Format } from '#shared/tennis/types'

/** The mean number of strokes in a match of steady play; the test beside this checks them. */
export const TYPICAL_STROKES: Record<Format, number> = {
  game: 26,
  tiebreak: 45,
  'short-set': 175,
  set: 255,
  'best-of-3': 650,
  'best-of-5': 1050,
}

/** An allowance for choosing, rolling and watching the ball. */
const SECONDS_A_STROKE = 3

export const minutesFor = (format: Format) =>
  Math.ceil((TYPICAL_STROKES[format] * SECONDS_A_STROKE) / 60)
