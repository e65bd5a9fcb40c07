import { setsText } from '../tennis/words'
import type { MatchResult } from './types'

/** A result's score as its winner would tell it. Empty if only the winner is known. */
export function scoreText({ how, setScores, points, score, gaveUp }: MatchResult): string {
  if (how === 'walkover' || how === 'forfeit') return `by ${how}`
  if (score) return `${score.join('-')}${gaveUp ? ' abandoned' : ''}`
  const sets = setsText(setScores ?? [], 0)
  if (gaveUp) return sets ? `${sets} retired` : 'by retirement'
  return sets || (points ? `${points.join('-')} on points` : '')
}
