import type { EventPlan } from '#shared/contract/events'
import type { Brief } from '#shared/events/event'
import type { FormatView } from '#shared/events/kinds'
import type { PlannedRound } from '#shared/events/tournament'
import type {
  Entry,
  EntrantId,
  GivenAway,
  Logged,
  MatchResult,
  Placing,
  Sides,
} from '#shared/events/types'
import type { Refusal, Result } from '#shared/result'

/** A match of an event, once it is known who plays it. */
export interface Fixture {
  readonly id: number
  /** "Match 3, Semi-finals", or "Challenge 3". */
  readonly name: string
  readonly sides: Sides
  /** The key of its round, by which the terms may give it a length of its own. */
  readonly round?: string
  /** When it is forfeited, unless it has been started. */
  readonly dueAt?: number | null
  /** The format has logged its start, so whoever leaves now gives it away. */
  readonly started?: boolean
}

export interface Decided {
  readonly fixture: Fixture
  readonly result: MatchResult
}

/** What an entry says, if it is one that is listed under Results and can be voided. */
export type Report = Decided | { readonly withdrew: EntrantId }

/** All that can be asked of an event, and what each request names. */
export interface Actions {
  /** `begun` has the open fixtures in which a move has been made. */
  join: { entrant: EntrantId; begun?: readonly number[] }
  withdraw: { entrant: EntrantId }
  away: { entrant: EntrantId }
  back: { entrant: EntrantId }
  challenge: { challenger: EntrantId; defender: EntrantId }
  /** Its game is opened. */
  start: { fixture: number }
  /** The first move of its game is made. */
  begin: { fixture: number }
  cancel: { fixture: number }
  result: { fixture: number; result: MatchResult }
  swap: { fixture: number; off: EntrantId; on: EntrantId }
  /** `backed` is one of a side, or null for neither. It is `late` once the first point is over. */
  backSide: { fixture: number; entrant: EntrantId; backed: EntrantId | null; late: boolean }
  /** Its first point is over, whatever its game may come to say. */
  closeBacking: { fixture: number }
  extend: { by: 'time' | 'levelling' }
  final: { finalists: readonly [EntrantId, EntrantId] }
  end: object
  /** Takes back `end`. The fixtures that were open then are open again. */
  reopen: object
}

export type Action<Name extends keyof Actions> = Readonly<Actions[Name] & { at: number }>

/** What a view depends on besides the log. */
export interface Viewing {
  readonly at: number
  /** The fixtures whose games are under way. */
  readonly playing: readonly number[]
  /** The entrants who cannot start a match, because a player has retired from the club. */
  readonly retired?: readonly EntrantId[]
  readonly brief?: Brief
}

/** What lists show of an event, without reading its log. */
export interface Digest {
  readonly summary: string
  readonly endedAt: number | null
  /** The earliest time at which something may fall due. */
  readonly dueAt: number | null
}

/** What, besides the number of entrants, decides which matches are drawn. */
export type DrawChoices = Pick<EventPlan, 'thirdPlace'>

export interface Schedule {
  readonly rounds: readonly PlannedRound[]
  /** Those that are sure to be played, in those rounds or not. */
  readonly matches: number
}

/**
 * All that the club knows of a kind of event. Its state is its setup with its log taken in, an entry
 * at a time. It never sees a correction, only the entry as corrected.
 */
export interface EventFormat<Setup = unknown, State = unknown, Own extends Entry = Entry> {
  readonly takesComputers: boolean
  /** Whether doubles is entered in pairs. If not, the format makes sides of two entrants. */
  readonly fixedPairs: boolean
  readonly givenAway: GivenAway
  /** `merged` says what becomes of one person's two places. The others follow a name. */
  readonly words: Readonly<Record<'joined' | 'withdrew' | 'alreadyIn' | 'merged', string>>
  schedule(entrants: number, choices?: DrawChoices): Promise<Result<Schedule>>
  /** What is stored with a new event, and never changes. */
  setUp(plan: EventPlan): Promise<Result<Setup>>
  /** The entries that a new event's log begins with. */
  opening?(entrants: readonly EntrantId[], at: number): Own[]

  /** `entrants` has all who were ever entered: the seeds in order, and then any latecomers. */
  start(setup: Setup, entrants: readonly EntrantId[]): State
  /**
   * Changes the state in place, so that an entry costs the same however long the log is. It never
   * fails: an entry that is void, or that does not fit, is passed over. A `Merged` can come at any
   * time, even after the end.
   */
  take(state: State, entry: Logged<Own>): void
  /** Each gives the entries to log, or a refusal. One that is left out is not allowed. */
  readonly actions: {
    readonly [Name in keyof Actions]?: {
      act(state: State, action: Action<Name>): Result<Own[]>
    }['act']
  }
  /** Entries that nobody has to ask for: a forfeit at its deadline, or the next pairing. */
  due?(state: State, at: number): Own[]

  /** Those whose sides are known, and that have no result. */
  fixtures(state: State): Fixture[]
  whyNotOpen(state: State, fixture: number): Refusal
  /** Void entries are reported too. */
  report(state: State, entry: Logged<Own>): Report | undefined
  /** Whether a reported entry that is not void still fits. If left out, every one does. */
  fits?(state: State, entry: Logged<Own>): boolean
  /** A result's entry, had it been another result of the same fixture. */
  withResult(entry: Own, result: MatchResult): Own
  /** The fixtures that withdrawals have given away, with no entry of their own. */
  walkovers?(state: State): Decided[]
  /** A warning, for when a change to the past has undermined something that was built on it. */
  doubt?(state: State): string | undefined
  /** Best first. */
  standings(state: State): Placing[]
  /** Nobody until the end. */
  champions(state: State): EntrantId[]
  /** Whether an entrant came and went with no effect, and so can be forgotten. */
  leftNoTrace?(state: State, entrant: EntrantId): boolean
  /** The id of the entry by which someone left, where voiding it would bring them back. */
  departure?(state: State, entrant: EntrantId): Result<number>
  digest(state: State): Digest
  view(state: State, viewing: Viewing): FormatView
  /** The fixtures that a view shows, where a brief one may leave some out. */
  shown?(view: FormatView): number[]
}
