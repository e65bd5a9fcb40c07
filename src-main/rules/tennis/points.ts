import type { Rally } from '#shared/tennis/facts'
import type { TennisCue, TennisSetup } from '#shared/tennis/types'
import { openingScore, otherSide, sideOf, winPoint, type Score } from './score'

export interface Point {
  readonly rally: Rally
  readonly before: Score
  readonly after: Score
  /** Losing it would have lost the match. */
  readonly savedMatch: boolean
}

/** The finished points of a match, in order. */
export function pointsOf(setup: TennisSetup, cues: readonly TennisCue[]): Point[] {
  const points: Point[] = []
  let before = openingScore(0)
  let from = 0
  cues
    .filter((cue) => cue.type === 'stroke')
    .forEach((last, index) => {
      if (last.outcome === 'in') return
      const wonBy = otherSide(sideOf(last.seat))
      const after = winPoint(setup, before, wonBy).score
      const savedMatch = winPoint(setup, before, otherSide(wonBy)).prize === 'match'
      points.push({ rally: { shots: index - from, wonBy, from, last }, before, after, savedMatch })
      before = after
      from = index + 1
    })
  return points
}
