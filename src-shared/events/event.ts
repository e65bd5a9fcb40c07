import { GAME_OF_MODE, type GameKind, type SeatInfo } from '../games'
import type { Level } from '../tennis/coach'
import type { MatchOptions } from '../tennis/schema'
import type { Format } from '../tennis/types'
import type { EventKind, FormatView } from './kinds'
import type { PlannedRound } from './tournament'
import type { EntrantId, GivenAway, Placing, Sides } from './types'

export const SEEDINGS = ['rating', 'hand', 'random'] as const
export const MOST_ROUND_CAP = 99

export type Seeding = (typeof SEEDINGS)[number]

interface CommonTerms {
  /** Typed results go into the records, the ratings and History, and not only into the event. */
  readonly countTyped?: boolean
}

export interface TennisTerms extends CommonTerms, MatchOptions {
  readonly mode: 'singles' | 'doubles'
  /** By a round's key, for the rounds of a tournament that differ from `format`. */
  readonly formats?: Readonly<Record<string, Format>>
  /** Everyone plays in their own style. */
  readonly styles?: boolean
}

export interface DuelTerms extends CommonTerms {
  readonly mode: 'race'
  readonly hero: string
  readonly roundCap?: number
}

/** How an event's matches are played, in each game. */
export interface TermsByGame {
  tennis: TennisTerms
  'hero-run': DuelTerms
}

export type EventTerms = TermsByGame[GameKind]

/** For what only tennis has, such as a games night. */
export const isTennis = (terms: EventTerms): terms is TennisTerms =>
  GAME_OF_MODE[terms.mode] === 'tennis'

/** How long a match is: the part of the terms that can change while an event runs. */
export type MatchLength = Partial<
  Pick<TennisTerms, 'format' | 'formats'> & Pick<DuelTerms, 'roundCap'>
>

export type Member = Pick<SeatInfo, 'name' | 'playerId' | 'level'> & { readonly retired: boolean }

export interface Entrant {
  readonly id: EntrantId
  /** "Ann", or "Ann & Bo", as they are called today. */
  readonly name: string
  readonly members: readonly Member[]
}

export interface EventInfo {
  readonly id: number
  readonly name: string
  readonly kind: EventKind
  readonly terms: EventTerms
  /** How far it has got, in a line. */
  readonly summary: string
  readonly startedAt: number
  readonly endedAt: number | null
}

export interface ListedEvent extends EventInfo {
  readonly champions: readonly string[]
  /** Everyone in those champions, a pair's two included. */
  readonly winners: readonly Member[]
  /** Everyone who has entered it, for as long as it runs. */
  readonly people: readonly Member[]
}

/** A fixture is a tournament match's id, or a challenge's number. */
export interface OpenFixture {
  readonly fixture: number
  readonly sides: Sides
  /** "One set", or "Up to 5 rounds". */
  readonly length: string
  /** What a typed score looks like, or null where naming the winner is enough. */
  readonly example: string | null
  /** The score so far, if its game has been opened. */
  readonly underWay: string | null
  /** A move has been made in that game. */
  readonly begun: boolean
  /** Why its game cannot be started, or null if it can. */
  readonly noPlaying: string | null
  /** Its last duel ended level, and it is to be played again. */
  readonly tied: boolean
  readonly computersOnly: boolean
  /** When it is forfeited, if nobody has made a move by then. */
  readonly dueAt: number | null
  readonly canCancel: boolean
}

/** A result as it would be typed, to start a correction from. */
export interface TypedForm extends Pick<OpenFixture, 'sides' | 'example'> {
  readonly winner: EntrantId
  readonly score: string
  readonly givenAway: boolean
}

/** Something in an event's log that can be voided: a result, or a withdrawal. */
export interface ResultLine {
  readonly id: number
  readonly at: number
  /** "Match 3, Semi-finals", or "Challenge 3". Empty for a withdrawal. */
  readonly fixture: string
  readonly text: string
  readonly voided: boolean
  readonly gameId: number | null
  /** Its game was played here, and so can be opened. */
  readonly played: boolean
  /** Null for a withdrawal. */
  readonly typed: TypedForm | null
  readonly canCorrect: boolean
  /** It is void, and could count again. */
  readonly canRestore: boolean
  /** The latest, with the text that it replaced. Voiding its id takes it back. */
  readonly correction: { readonly id: number; readonly at: number; readonly was: string } | null
}

interface EventPage extends EventInfo {
  /** What holds for all its matches: "Advanced rules", "Rated". */
  readonly conditions: readonly string[]
  readonly entrants: readonly Entrant[]
  readonly fixtures: readonly OpenFixture[]
  /** Newest first. */
  readonly results: readonly ResultLine[]
  /** A brief view has left earlier results out. */
  readonly moreResults: boolean
  /** Best first. */
  readonly standings: readonly Placing[]
  readonly champions: readonly EntrantId[]
  /** The ids of the open fixtures between computers, which a brief view may leave out. */
  readonly computerFixtures: readonly number[]
  /** Why nobody can join now, or null if someone can. */
  readonly noJoining: string | null
  /** Those who have not played. */
  readonly replaceable: readonly EntrantId[]
  /** Those whose leaving can be undone. */
  readonly returnable: readonly EntrantId[]
  readonly canDelete: boolean
  /** Whether an organiser can end it now, and whether such an end can be taken back. */
  readonly canEnd: boolean
  readonly canReopen: boolean
  /** What a match that is conceded is called. */
  readonly givenAway: GivenAway
}

/**
 * Asks for what a screen shows at once, however long the event: its latest results and changes of
 * position, and a few rounds of a round robin.
 */
export interface Brief {
  /** The index of the first of those rounds. By default it is the one being played. */
  readonly round?: number
}

export type EventView = EventPage & FormatView

export interface Estimate {
  readonly rounds: readonly PlannedRound[]
  /** Without the grand final's reset, which may not be needed. A ladder counts one challenge. */
  readonly matches: number
  /** For those matches, played one after another. */
  readonly minutes: number
  /** The computers that can enter. */
  readonly levels: readonly Level[]
}
