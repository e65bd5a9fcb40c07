import type { Counts } from '#shared/events/types'
import { hasSets, type Pair, type SetScore, type Side } from '#shared/tennis/types'
import type { Outcome } from '../outcome'
import type { Match } from './match'
import { otherSide } from './score'

/** What a finished match gives an event's table. */
export function countsOf(match: Match, outcome: Outcome, winner: Side): Counts {
  const pair = (count: 'sets' | 'games' | 'points'): Pair => [
    outcome[winner]!.tennis![count],
    outcome[otherSide(winner)]!.tennis![count],
  ]
  return {
    sets: pair('sets'),
    games: pair('games'),
    points: pair('points'),
    setScores: setsAsTold(match, winner),
  }
}

/** With the winner's games first, and the set that a retirement cut short. */
function setsAsTold({ setup, score }: Match, winner: Side): SetScore[] {
  if (!hasSets(setup.format)) return []
  const told = (pair: Pair): Pair => [pair[winner], pair[otherSide(winner)]]
  const unfinished: SetScore[] = score.games.some(Boolean) ? [{ games: score.games }] : []
  return [...score.sets, ...unfinished].map(({ games, tiebreak }) => ({
    games: told(games),
    ...(tiebreak && { tiebreak: told(tiebreak) }),
  }))
}
