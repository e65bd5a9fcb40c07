import type { Input } from '#shared/contract'
import type { EventTerms, TypedForm } from '#shared/events/event'
import type { Counts, EntrantId, MatchResult } from '#shared/events/types'
import { Refused, must } from '#shared/result'
import type { Format } from '#shared/tennis/types'
import { setsText } from '#shared/tennis/words'
import type { Decided, Fixture } from '../../rules/events/format'
import { leadOf } from '../../rules/events/sides'
import { typedCounts } from '../../rules/events/typed-score'
import type { InTransaction } from '../context'
import { termsOf, type ClubEvent } from './event'
import { formatIn, matchRulesOf, mustBeOpen, sidesFor } from './fixtures'
import { addToClubLog, perform } from './log'
import { countTyped } from './typed-games'
import { reportText } from './words'

const DUEL_SCORE = /^\s*(\d{1,7})\s*[\p{Dash}:]\s*(\d{1,7})\s*$/u

const EXAMPLES: Record<Format, string | null> = {
  game: null,
  tiebreak: '7-4',
  'short-set': '4-2',
  set: '7-6(5)',
  'best-of-3': '6-4 6-7(10) 7-5',
  'best-of-5': '6-4 6-7(10) 7-5 6-2',
}

export const exampleScore = (terms: EventTerms, { round }: Fixture) =>
  terms.mode === 'race' ? '640-515' : EXAMPLES[formatIn(terms, round)]

/** Enters a match played elsewhere, in place of any begun here. */
export function typeResult(
  club: InTransaction,
  event: ClubEvent,
  { fixture: id, winner, score }: Input<'typeResult'>,
): void {
  const { store } = club
  const at = club.now()
  const fixture = mustBeOpen(event, id)
  const result = typedResult(termsOf(event, fixture), fixture, winner, score)
  perform(store, event, 'result', { fixture: id, result, at })
  countTyped(store, event, fixture)
  addToClubLog(store, event, { at, type: 'typed', text: reportText(event, { fixture, result }) })
}

/** With no score where one is needed, a match that was given away still is, to this winner. */
export function correctedResult(
  event: ClubEvent,
  { fixture, result }: Decided,
  winner: EntrantId,
  score: string,
): MatchResult {
  const terms = termsOf(event, fixture)
  if (isGivenAway(result) && score.trim() === '' && exampleScore(terms, fixture)) {
    return { winner: leadOf(sidesFor(fixture, winner)[0]), how: result.how }
  }
  return typedResult(terms, fixture, winner, score)
}

export function typedForm(terms: EventTerms, { fixture, result }: Decided): TypedForm {
  const example = exampleScore(terms, fixture)
  const { score, setScores = [], points } = result
  return {
    sides: fixture.sides,
    example,
    winner: result.winner,
    score: (example && (setsText(setScores, 0) || (score ?? points)?.join('-'))) ?? '',
    givenAway: isGivenAway(result),
  }
}

export const isGivenAway = ({ how }: MatchResult) => how === 'walkover' || how === 'forfeit'

function typedResult(
  terms: EventTerms,
  fixture: Fixture,
  winner: EntrantId,
  score: string,
): MatchResult {
  const [winners] = sidesFor(fixture, winner)
  return { winner: leadOf(winners), how: 'typed', ...countsIn(terms, fixture, score) }
}

function countsIn(terms: EventTerms, fixture: Fixture, score: string): Counts {
  if (terms.mode === 'race') return { score: readDuelScore(score) }
  return must(typedCounts(score, matchRulesOf(terms, fixture)))
}

/** Level scores are allowed, because more rounds can win such a duel. */
function readDuelScore(text: string): [number, number] {
  const parts = DUEL_SCORE.exec(text)
  if (!parts) throw new Refused('bad-score', 'A duel is typed as both scores, such as 640-515')
  const [won, lost] = [Number(parts[1]), Number(parts[2])]
  if (won < lost) throw new Refused('bad-score', "The winner's score must come first")
  return [won, lost]
}
