import type { SectionView, Tally, Tie, TournamentEntry } from '#shared/events/tournament'
import type { EntrantId, Logged, MatchResult } from '#shared/events/types'
import type { Result } from '#shared/result'
import type { DrawChoices } from '../format'
import type { Draw, DrawnRound, Round, Source } from './draw'

/** An entry that settles matches. */
export type Settling = Exclude<TournamentEntry, { type: 'join' | 'merge' }>

export type Decision =
  | (MatchResult & { readonly loser: EntrantId })
  | { readonly how: 'bye' | 'not-needed'; readonly winner: EntrantId | null; readonly loser: null }
  | { readonly how: 'unplayed'; readonly winner: null; readonly loser: null }

/** How a kind of tournament makes room for one more. */
export interface Latecomers {
  /** What the entry is to say of their place. `begun` has the open matches that are being played. */
  place(tournament: Tournament, begun: readonly number[]): Result<{ match?: number }>
  drawnIn(draw: Draw, seed: number, place: { match?: number }): Draw
}

/** All that tells one kind of tournament from another. */
export interface TournamentRules {
  readonly sections: readonly Omit<SectionView, 'rounds'>[]
  /** In the order of play. */
  rounds(entrants: number, choices: DrawChoices): Promise<DrawnRound[]>
  /** A round whose match is played only if the test holds. Otherwise its second slot goes on. */
  readonly ifNeeded?: {
    readonly round: string
    test(tournament: Tournament, match: number): boolean
  }
  readonly latecomers: Latecomers
  /** The tables that order those who are level on wins. */
  ties?(tournament: Tournament): Tie[]
  /** Groups of level entrants, best first. */
  tiers(tournament: Tournament, table: Map<EntrantId, Tally>): EntrantId[][]
}

export interface Tournament {
  readonly rules: TournamentRules
  readonly draw: Draw
  /** In seed order. */
  readonly entrants: readonly EntrantId[]
  /** By match id, as are `rounds` and `decisions`. */
  readonly numbers: readonly (number | null)[]
  readonly rounds: readonly Round[]
  /** The ids of the matches, in the order of play. */
  readonly order: readonly number[]
  /** Whether any match sends its winner or its loser on to another. */
  readonly feeds: boolean
  /** Null while a match is undecided. */
  readonly decisions: (Decision | null)[]
  readonly withdrawn: EntrantId[]
  readonly byWithdrawal: { match: number; winner: EntrantId; loser: EntrantId }[]
  /** The results and withdrawals that are not void, to be taken again if the draw changes. */
  readonly entries: Logged<Settling>[]
  /** The ids of the entries that fitted, and the results that have not yet. */
  readonly taken: Set<number>
  waiting: Logged<Settling>[]
  /** The time of the last entry that fitted. */
  lastAt: number | null
}

/** Null if nobody will ever fill the slot, and undefined if that is not yet known. */
export type Occupant = EntrantId | null | undefined

export function occupants(tournament: Tournament, match: number): [Occupant, Occupant] {
  const [one, other] = tournament.draw.fixtures[match]!
  return [occupant(tournament, one), occupant(tournament, other)]
}

function occupant({ entrants, decisions }: Tournament, source: Source): Occupant {
  if (source === null) return null
  if (typeof source === 'number') return entrants[source - 1]
  return 'winnerOf' in source
    ? decisions[source.winnerOf]?.winner
    : decisions[source.loserOf]?.loser
}

/** The two who are to play a match, or null if it cannot be played now. */
export function opponents(tournament: Tournament, match: number): [EntrantId, EntrantId] | null {
  if (tournament.decisions[match] !== null) return null
  const [one, other] = occupants(tournament, match)
  return typeof one === 'number' && typeof other === 'number' ? [one, other] : null
}

export const isOver = ({ decisions }: Tournament) => !decisions.includes(null)

/** Everyone who has a match to come. */
export function stillIn(tournament: Tournament): Set<EntrantId> {
  const entrants = new Set<EntrantId>()
  tournament.decisions.forEach((decision, match) => {
    if (decision) return
    for (const one of occupants(tournament, match)) if (typeof one === 'number') entrants.add(one)
  })
  for (const entrant of tournament.withdrawn) entrants.delete(entrant)
  return entrants
}

/** The id of the first match that can start, given the ids of those being played. */
export function nextMatch(tournament: Tournament, playing: readonly number[] = []): number | null {
  const busy = new Set(playing.flatMap((match) => opponents(tournament, match) ?? []))
  const isFree = (match: number) => opponents(tournament, match)?.every((one) => !busy.has(one))
  return tournament.order.find(isFree) ?? null
}
