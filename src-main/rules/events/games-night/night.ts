import type { MarginUnit, Pairing, Presence } from '#shared/events/games-night'
import type { EntrantId, MatchResult } from '#shared/events/types'
import type { Queued, Size } from './queue'

export const MINUTE = 60_000

export interface NightSetup {
  readonly doubles: boolean
  readonly minutes: number | null
  /** About how long one match takes. */
  readonly matchMinutes: number
  /** Points, if left out. */
  readonly marginIn?: MarginUnit
}

export interface Person {
  readonly entrant: EntrantId
  presence: Presence
  turns: number
  waited: number
}

/** A match that is over. If it is void, it has no result. */
export interface Closed extends Pairing {
  readonly result: MatchResult | null
}

export interface Night {
  readonly setup: NightSetup
  /** In the order that they first came, which for those there at the start is by seed. */
  readonly people: Map<EntrantId, Person>
  /** All that were ever drawn. */
  readonly drawn: Map<number, Pairing>
  open: readonly Pairing[]
  /** The open match in which a ball has been hit. */
  begun: number | null
  /** The rota's matches, so without the final. */
  readonly closed: Closed[]
  final: (Pairing & { readonly result: MatchResult }) | null
  /** The results that came when their match was open, by their entries' ids. */
  readonly taken: Set<number>
  /** By match, each backer with one of the side that they backed. */
  readonly backing: Map<number, Map<EntrantId, EntrantId>>
  /** The matches in which a point was over before a roll was undone. */
  readonly backingClosed: Set<number>
  /** Each entrant that has been merged away, with the one that it went into. */
  readonly merged: Map<EntrantId, EntrantId>
  endsAt: number | null
  lastMatches: number | null
  endedAt: number | null
  /** What was to be played when it was ended with no final. */
  putBy: Pick<Night, 'open' | 'begun'> | null
}

export function startNight(setup: NightSetup): Night {
  return {
    setup,
    people: new Map(),
    drawn: new Map(),
    open: [],
    begun: null,
    closed: [],
    final: null,
    taken: new Set(),
    backing: new Map(),
    backingClosed: new Set(),
    merged: new Map(),
    endsAt: null,
    lastMatches: null,
    endedAt: null,
    putBy: null,
  }
}

export const plays = ({ sides }: Pairing, entrant: EntrantId) => sides.flat().includes(entrant)

export const marginUnitOf = ({ setup }: Night) => setup.marginIn ?? 'points'

export const presenceOf = ({ people }: Night, entrant: EntrantId) => people.get(entrant)?.presence

export const queueOf = ({ people }: Night): readonly Queued[] =>
  [...people.values()].filter(({ presence }) => presence === 'here')

/** A night of doubles plays singles while there are too few. */
export const sizeOf = (night: Night): Size =>
  night.setup.doubles && queueOf(night).length >= 4 ? 4 : 2

/** The open matches that have the right number in them, or that have begun. */
export const fitting = (night: Night) =>
  night.open.filter(({ id, sides }) => id === night.begun || sides.flat().length === sizeOf(night))

/** Whether someone went home without having played. */
export const leftNoTrace = (night: Night, entrant: EntrantId) =>
  presenceOf(night, entrant) === 'gone' &&
  ![...night.closed, ...night.open].some((match) => plays(match, entrant))

/** Everyone who belongs on the table. */
export const partyOf = (night: Night) =>
  [...night.people.values()].filter(({ entrant }) => !leftNoTrace(night, entrant))

export const resultsOf = ({ closed }: Night) =>
  closed.flatMap(({ sides, result }) => (result ? { sides, result } : []))

export function nameOf({ closed, open }: Night, { id, by }: Pairing): string {
  if (by === 'final') return 'Final'
  return `Match ${[...closed, ...open].findIndex((match) => match.id === id) + 1}`
}
