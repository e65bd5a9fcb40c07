import type { Input } from '#shared/contract'
import type { EventTerms, TypedForm } from '#shared/events/event'
import type { EntrantId, MatchResult } from '#shared/events/types'
import { must, ok, type Result } from '#shared/result'
import { hasSets, type Format } from '#shared/tennis/types'
import { setsText } from '#shared/tennis/words'
import type { Decided, Fixture } from '../../rules/events/format'
import { isWalkover } from '../../rules/events/score-words'
import { leadOf } from '../../rules/events/sides'
import { typedCounts, typedDuel } from '../../rules/events/typed-score'
import type { InTransaction } from '../context'
import type { Committing } from '../play/commit'
import { concede } from './concessions'
import { termsOf, type ClubEvent } from './event'
import { formatIn, matchRulesOf, mustBeOpen, sidesFor } from './fixtures'
import { addToClubLog, perform } from './log'
import { countTyped } from './typed-games'
import { namedReport } from './words'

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
  club: InTransaction<Committing>,
  event: ClubEvent,
  { fixture: id, winner, score }: Input<'typeResult'>,
): void {
  const { store } = club
  const at = club.now()
  const fixture = mustBeOpen(event, id)
  const result = must(typedResult(event, fixture, winner, score))
  if (isGivenAway(result)) return concede(club, event, id, leadOf(sidesFor(fixture, winner)[1]))
  perform(store, event, 'result', { fixture: id, result, at })
  countTyped(store, event, fixture)
  const report = namedReport(event, { fixture, result })
  addToClubLog(store, event, at, { type: 'report', report })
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
  return must(typedResult(event, fixture, winner, score))
}

/** A result's score in a form that reads back as the same result. */
export function scoreToType(terms: EventTerms, { round }: Fixture, result: MatchResult): string {
  const { score, setScores = [], points, gaveUp } = result
  const bySets = terms.mode !== 'race' && hasSets(formatIn(terms, round))
  const figures = bySets ? setsText(setScores, 0) : (score ?? points)?.join('-')
  return [figures, gaveUp && 'ret.'].filter(Boolean).join(' ')
}

export function typedForm(terms: EventTerms, { fixture, result }: Decided): TypedForm {
  return {
    sides: fixture.sides,
    example: exampleScore(terms, fixture),
    winner: result.winner,
    score: scoreToType(terms, fixture, result),
    givenAway: isGivenAway(result),
  }
}

export const isGivenAway = ({ how }: MatchResult) => how === 'walkover' || how === 'forfeit'

export function typedResult(
  event: ClubEvent,
  fixture: Fixture,
  winner: EntrantId,
  score: string,
): Result<MatchResult> {
  const lead = leadOf(sidesFor(fixture, winner)[0])
  if (isWalkover(score)) return ok({ winner: lead, how: event.format.givenAway })
  const terms = termsOf(event, fixture)
  const read =
    terms.mode === 'race' ? typedDuel(score) : typedCounts(score, matchRulesOf(terms, fixture))
  return read.ok ? ok({ winner: lead, how: 'typed', ...read.value }) : read
}
