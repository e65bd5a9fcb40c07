import type { TennisTerms } from '#shared/events/event'
import type { EntrantId } from '#shared/events/types'
import { Refused } from '#shared/result'
import { hasSets, type TennisSetup } from '#shared/tennis/types'
import { openChallenge } from '../../rules/events/ladder'
import { opponents, roundOf } from '../../rules/events/tournament'
import type { Sides } from '../../store/event-games'
import type { ClubEvent } from './event'

/** The two who are to play a fixture, or null if it cannot be played now. */
function opponentsIn(event: ClubEvent, fixture: number): Sides | null {
  if ('tournament' in event) return opponents(event.tournament, fixture)
  const challenge = openChallenge(event.ladder, fixture)
  return challenge ? [challenge.challenger, challenge.defender] : null
}

/** The same, refusing with the reason. */
export function mustBeOpen(event: ClubEvent, fixture: number): Sides {
  const pair = opponentsIn(event, fixture)
  if (pair) return pair
  if ('ladder' in event) throw new Refused('not-found', 'That challenge is not open')
  const outcome = event.tournament.outcomes[fixture]
  if (outcome === undefined) throw new Refused('not-found', 'The tournament has no such match')
  if (outcome) throw new Refused('match-decided', 'That match has already been decided')
  throw new Refused('match-not-ready', 'That match is waiting for an earlier result')
}

export function opponentOf(event: ClubEvent, fixture: number, entrant: EntrantId): EntrantId {
  const [one, other] = mustBeOpen(event, fixture)
  if (entrant === one || entrant === other) return entrant === one ? other : one
  throw new Refused('not-entered', 'They are not in that match')
}

export function openFixtures(event: ClubEvent): number[] {
  if ('ladder' in event) return event.ladder.open.map(({ number }) => number)
  return [...event.tournament.outcomes.keys()].filter((match) => opponentsIn(event, match))
}

export const formatIn = ({ format, formats }: TennisTerms, round?: { key: string }) =>
  (round && formats?.[round.key]) ?? format

export function matchRulesOf(
  event: ClubEvent,
  terms: TennisTerms,
  fixture: number,
): Omit<TennisSetup, 'players'> {
  const round = 'tournament' in event ? roundOf(event.tournament.draw, fixture) : undefined
  const format = formatIn(terms, round)
  const { rules, finalSet } = terms
  return { format, rules, ...(finalSet && hasSets(format) && { finalSet }) }
}
