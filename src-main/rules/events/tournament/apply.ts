import type { TournamentEntry } from '#shared/events/tournament'
import type { EntrantId, MatchResult } from '#shared/events/types'
import { ok, refuse, type Refusal, type Result } from '#shared/result'
import { enter } from './advance'
import { isOver, opponents, stillIn, type Tournament } from './tournament'

export interface TournamentStep {
  readonly state: Tournament
  /** What to add to the log. */
  readonly entry: TournamentEntry
  /** The ids of the matches that it decided. A game begun for one of them must be ended. */
  readonly closed: readonly number[]
}

export function record(tournament: Tournament, match: number, result: MatchResult) {
  const loser = opponents(tournament, match)?.find((entrant) => entrant !== result.winner)
  // With no opponents the match is refused, before the loser is looked at.
  return apply(tournament, { type: 'result', match, loser: loser ?? result.winner, result })
}

/** Gives one match away. Its loser stays in the tournament, if they have another to play. */
export function walkover(tournament: Tournament, match: number, winner: EntrantId) {
  return record(tournament, match, { winner, how: 'walkover' })
}

/** Gives away an entrant's present match and all those to come. Their results so far stand. */
export function withdraw(tournament: Tournament, entrant: EntrantId) {
  return apply(tournament, { type: 'withdraw', entrant })
}

function apply(tournament: Tournament, entry: TournamentEntry): Result<TournamentStep> {
  const refusal = whyNot(tournament, entry)
  if (refusal) return refusal
  const { outcomes, withdrawn } = tournament
  const state = { ...tournament, outcomes: [...outcomes], withdrawn: [...withdrawn] }
  enter(state, entry)
  const closed = [...outcomes.keys()].filter((match) => outcomes[match] !== state.outcomes[match])
  return ok({ state, entry, closed })
}

/** The reason that an entry cannot be added now, if there is one. */
export function whyNot(tournament: Tournament, entry: TournamentEntry): Refusal | undefined {
  if (entry.type === 'withdraw') return whyNotWithdraw(tournament, entry.entrant)
  const outcome = tournament.outcomes[entry.match]
  if (outcome === undefined) return refuse('not-found', 'The tournament has no such match')
  if (outcome) return refuse('match-decided', 'That match has already been decided')
  const pair = opponents(tournament, entry.match)
  if (!pair) return refuse('match-not-ready', 'That match is waiting for an earlier result')
  const { winner } = entry.result
  if (!pair.includes(winner)) return refuse('not-entered', 'The winner is not in that match')
  if (entry.loser === winner || !pair.includes(entry.loser)) {
    return refuse('not-entered', 'That match is not between those two')
  }
  return undefined
}

function whyNotWithdraw(tournament: Tournament, entrant: EntrantId): Refusal | undefined {
  if (!tournament.entrants.includes(entrant)) {
    return refuse('not-entered', 'They are not in this tournament')
  }
  if (isOver(tournament)) return refuse('event-over', 'The tournament is already over')
  if (tournament.withdrawn.includes(entrant)) {
    return refuse('nothing-to-play', 'They have already withdrawn')
  }
  if (stillIn(tournament).has(entrant)) return undefined
  return refuse('nothing-to-play', 'They have no match left to withdraw from')
}
