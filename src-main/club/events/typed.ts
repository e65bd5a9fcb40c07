import type { Input } from '#shared/contract'
import type { MatchResult } from '#shared/events/types'
import { Refused, must } from '#shared/result'
import { typedCounts } from '../../rules/events/typed-score'
import type { InTransaction } from '../context'
import { dropGame } from './concessions'
import { enterFixture, tellClub } from './entries'
import type { ClubEvent } from './event'
import { matchRulesOf, opponentOf } from './fixtures'
import { resultText } from './result-lines'

const DUEL_SCORE = /^\s*(\d{1,7})\s*[\p{Dash}:]\s*(\d{1,7})\s*$/u

/** Enters a match played elsewhere, in place of any begun here. */
export function typeResult(
  club: InTransaction,
  event: ClubEvent,
  { fixture, winner, score }: Input<'typeResult'>,
): void {
  const { store } = club
  const at = club.now()
  const loser = opponentOf(event, fixture, winner)
  const result: MatchResult = { winner, how: 'typed', ...countsIn(event, fixture, score) }
  dropGame(store, event, fixture)
  enterFixture(store, event, fixture, result, { at })
  tellClub(store, event, { at, type: 'typed', text: resultText(event, result, loser) })
}

function countsIn(event: ClubEvent, fixture: number, score: string): Partial<MatchResult> {
  const { terms } = event.info
  if (terms.mode === 'race') return { score: readDuelScore(score) }
  return must(typedCounts(score, matchRulesOf(event, terms, fixture)))
}

/** Level scores are allowed, because more rounds can win such a duel. */
function readDuelScore(text: string): [number, number] {
  const parts = DUEL_SCORE.exec(text)
  if (!parts) throw new Refused('bad-score', 'A duel is typed as both scores, such as 640-515')
  const [won, lost] = [Number(parts[1]), Number(parts[2])]
  if (won < lost) throw new Refused('bad-score', "The winner's score must come first")
  return [won, lost]
}
