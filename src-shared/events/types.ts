import type { Pair, SetScore } from '../tennis/types'

export type GivenAway = 'walkover' | 'forfeit'
export type How = 'played' | 'typed' | GivenAway

/** A person, a computer or a doubles pair. The rules of an event never ask which. */
export type EntrantId = number

/** Those who play a match together: one entrant, or two where the format makes the pairs. */
export type EventSide = readonly EntrantId[]
export type Sides = readonly [EventSide, EventSide]

/** Every pair in a result is the winner's number and then the loser's, whatever their seats. */
export interface MatchResult {
  /** The first entrant of the winning side. */
  readonly winner: EntrantId
  readonly how: How
  readonly sets?: Pair
  readonly games?: Pair
  readonly points?: Pair
  /** Each set's score, only to be shown. */
  readonly setScores?: readonly SetScore[]
  /** Hero Run. */
  readonly score?: Pair
  /** The loser retired from the match, or abandoned the run. */
  readonly gaveUp?: boolean
}

export type Counts = Pick<MatchResult, 'sets' | 'games' | 'points' | 'setScores' | 'score'>

export interface Placing {
  readonly entrant: EntrantId
  readonly place: number
  readonly withdrawn: boolean
}

/** A line of an event's log. Each format has types of its own. */
export interface Entry {
  readonly type: string
  readonly at: number
}

/** Two players were found to be one, who has no use for this second place. */
export interface Merged extends Entry {
  readonly type: 'merge'
  readonly entrant: EntrantId
  /** The place that they keep. A pair is not merged into one that has another partner. */
  readonly into?: EntrantId
}

/** An entry as it is kept. A void one stays in its place, to be restorable. */
export type Logged<Own extends Entry = Entry> = Own & {
  readonly id: number
  readonly voided: boolean
  /** The game that it is the start or the result of. */
  readonly gameId: number | null
}
