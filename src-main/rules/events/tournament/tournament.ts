import type { TournamentKind } from '#shared/events/tournament'
import type { EntrantId, MatchResult } from '#shared/events/types'
import type { Draw, Source } from './draw'

export type Outcome =
  | (MatchResult & { readonly loser: EntrantId })
  | { readonly how: 'bye' | 'not-needed'; readonly winner: EntrantId | null; readonly loser: null }
  | { readonly how: 'unplayed'; readonly winner: null; readonly loser: null }

/** What is fixed when a tournament is created. With the log, it gives all the rest. */
export interface TournamentSetup {
  readonly kind: TournamentKind
  /** In seed order. */
  readonly entrants: readonly EntrantId[]
  readonly draw: Draw
}

export interface Tournament extends TournamentSetup {
  /** By match id; null while a match is undecided. */
  readonly outcomes: readonly (Outcome | null)[]
  readonly withdrawn: readonly EntrantId[]
}

/** Null if nobody will ever fill the slot, and undefined if that is not yet known. */
export type Occupant = EntrantId | null | undefined

export function occupants(tournament: Tournament, match: number): [Occupant, Occupant] {
  const [one, other] = tournament.draw.fixtures[match]!
  return [occupant(tournament, one), occupant(tournament, other)]
}

function occupant({ entrants, outcomes }: Tournament, source: Source): Occupant {
  if (source === null) return null
  if (typeof source === 'number') return entrants[source - 1]
  return 'winnerOf' in source ? outcomes[source.winnerOf]?.winner : outcomes[source.loserOf]?.loser
}

/** The two who are to play a match, or null if it cannot be played now. */
export function opponents(tournament: Tournament, match: number): [EntrantId, EntrantId] | null {
  if (tournament.outcomes[match] !== null) return null
  const [one, other] = occupants(tournament, match)
  return typeof one === 'number' && typeof other === 'number' ? [one, other] : null
}

export const isOver = ({ outcomes }: Tournament) => !outcomes.includes(null)

/** Everyone who has a match to come. */
export function stillIn(tournament: Tournament): Set<EntrantId> {
  const entrants = new Set<EntrantId>()
  tournament.outcomes.forEach((outcome, match) => {
    if (outcome) return
    for (const one of occupants(tournament, match)) if (typeof one === 'number') entrants.add(one)
  })
  for (const entrant of tournament.withdrawn) entrants.delete(entrant)
  return entrants
}

/** The id of the first match that can start, given the ids of those being played. */
export function nextMatch(tournament: Tournament, playing: readonly number[] = []): number | null {
  const busy = new Set(playing.flatMap((match) => opponents(tournament, match) ?? []))
  const next = tournament.outcomes.findIndex((_, match) =>
    opponents(tournament, match)?.every((entrant) => !busy.has(entrant)),
  )
  return next === -1 ? null : next
}
