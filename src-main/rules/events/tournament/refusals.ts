import { MOST_ENTRANTS } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { refuse, type Refusal } from '#shared/result'
import { isOver, opponents, stillIn, type Settling, type Tournament } from './tournament'

export function whyNotOpen({ decisions }: Tournament, match: number): Refusal {
  const decision = decisions[match]
  if (decision === undefined) return refuse('not-found', 'The tournament has no such match')
  if (decision) return refuse('match-decided', 'That match has already been decided')
  return refuse('match-not-ready', 'That match is waiting for an earlier result')
}

/** The reason that an entry cannot be added now, if there is one. */
export function whyNot(tournament: Tournament, entry: Settling): Refusal | undefined {
  if (entry.type === 'withdraw') return whyNotWithdraw(tournament, entry.entrant)
  const pair = opponents(tournament, entry.match)
  if (!pair) return whyNotOpen(tournament, entry.match)
  const { winner } = entry.result
  if (!pair.includes(winner)) return refuse('not-entered', 'The winner is not in that match')
  if (entry.loser === winner || !pair.includes(entry.loser)) {
    return refuse('not-entered', 'That match is not between those two')
  }
  return undefined
}

export function whyNotJoin({ entrants }: Tournament, entrant: EntrantId): Refusal | undefined {
  if (entrants.includes(entrant)) {
    return refuse('already-entered', 'They withdrew: void that under Results to bring them back')
  }
  if (entrants.length < MOST_ENTRANTS) return undefined
  return refuse('bad-entrants', `A tournament has room for ${MOST_ENTRANTS}, and this one is full`)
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
