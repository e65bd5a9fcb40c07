import type { Input } from '#shared/contract'
import type { TypedForm } from '#shared/events/event'
import type { EntrantId, MatchResult } from '#shared/events/types'
import { must, ok, type Result } from '#shared/result'
import type { Decided, Fixture } from '../../rules/events/format'
import { isWalkover } from '../../rules/events/score-words'
import { leadOf } from '../../rules/events/sides'
import type { InTransaction } from '../context'
import type { Committing } from '../play/commit'
import { scoreToType } from '../play/typed-games'
import { concede } from './concessions'
import { matchOf, type ClubEvent } from './event'
import { mustBeOpen, sidesFor } from './fixtures'
import { addToClubLog, perform } from './log'
import { countTyped } from './typed-games'
import { namedReport } from './words'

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
  if (isGivenAway(result) && score.trim() === '' && matchOf(event, fixture).typed.example) {
    return { winner: leadOf(sidesFor(fixture, winner)[0]), how: result.how }
  }
  return must(typedResult(event, fixture, winner, score))
}

export function typedForm(event: ClubEvent, { fixture, result }: Decided): TypedForm {
  return {
    sides: fixture.sides,
    example: matchOf(event, fixture).typed.example,
    winner: result.winner,
    score: scoreToType(matchOf(event, fixture), result),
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
  const read = matchOf(event, fixture).typed.read(score)
  return read.ok ? ok({ winner: lead, how: 'typed', ...read.value }) : read
}
