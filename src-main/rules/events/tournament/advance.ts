import type { TournamentEntry } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { RESET } from './rounds'
import { occupants, type Outcome, type Tournament } from './tournament'

/** A private copy to write in, so that a long log does not copy the outcomes for every entry. */
export interface Draft extends Tournament {
  readonly outcomes: (Outcome | null)[]
  readonly withdrawn: EntrantId[]
}

/** Writes an entry that has been checked, and all that follows from it. */
export function enter(draft: Draft, entry: TournamentEntry): void {
  if (entry.type === 'withdraw') draft.withdrawn.push(entry.entrant)
  else draft.outcomes[entry.match] = { ...entry.result, loser: entry.loser }
  // No match of a round robin feeds another.
  if (entry.type === 'withdraw' || draft.kind !== 'round-robin') advance(draft)
}

/** Decides every match that needs no play. One pass does it, as matches follow their feeders. */
export function advance(draft: Draft): void {
  for (let match = 0; match < draft.outcomes.length; match++) {
    draft.outcomes[match] ??= withoutPlay(draft, match)
  }
}

function withoutPlay(tournament: Tournament, match: number): Outcome | null {
  const [one, other] = occupants(tournament, match)
  if (one === undefined || other === undefined) return null

  const last = tournament.draw.rounds.at(-1)!
  if (last.key === RESET.key && match === last.first) {
    const [unbeaten] = occupants(tournament, match - 1)
    if (one === null || one !== unbeaten) return { how: 'not-needed', winner: other, loser: null }
  }
  if (one === null || other === null) return { how: 'bye', winner: one ?? other, loser: null }

  const oneGone = tournament.withdrawn.includes(one)
  const otherGone = tournament.withdrawn.includes(other)
  if (oneGone && otherGone) return { how: 'unplayed', winner: null, loser: null }
  if (oneGone) return { how: 'walkover', winner: other, loser: one }
  if (otherGone) return { how: 'walkover', winner: one, loser: other }
  return null
}
