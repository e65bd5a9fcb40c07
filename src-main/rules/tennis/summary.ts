import { hasSets, type Pair, type SetScore, type Side, type TennisCue } from '#shared/tennis/types'
import { setsText } from '#shared/tennis/words'
import { pointsShown } from './calls'
import type { Match } from './match'
import { pointsWon } from './result'

/** What a list needs of a match's score. It is stored, so a field keeps its meaning for good. */
export interface MatchScore {
  readonly winner: Side | null
  readonly sets: readonly SetScore[]
  /** In the set and the game that are under way, or were when someone retired. */
  readonly games?: Pair
  readonly points?: readonly [string, string]
  readonly retired?: boolean
  /** All the points won, in a match with no sets that was played out. */
  readonly won?: Pair
}

export function scoreOf({ setup, score, retired }: Match, cues: readonly TennisCue[]): MatchScore {
  const { winner, sets } = score
  const inSets = hasSets(setup.format)
  if (winner !== null && retired === null) {
    if (inSets) return { winner, sets }
    return { winner, sets: [], won: [pointsWon(cues, 0), pointsWon(cues, 1)] }
  }
  return {
    winner,
    sets,
    ...(inSets && { games: score.games }),
    ...((!inSets || score.points.some(Boolean)) && { points: pointsShown(setup, score) }),
    ...(retired !== null && { retired: true }),
  }
}

/** The score in a line: the winner's first, or `first`'s while the match goes on. */
export function summary(score: MatchScore, first: Side = 0): string {
  const { winner, sets, games, points, retired, won } = score
  const side = winner ?? first
  const told = (pair: readonly (string | number)[]) =>
    (side === 0 ? pair : pair.toReversed()).join('-')
  const parts = [
    setsText(sets, side),
    games && told(games),
    points && told(points),
    won && `${told(won)} on points`,
    retired && 'retired',
  ]
  return parts.filter(Boolean).join(' ')
}
