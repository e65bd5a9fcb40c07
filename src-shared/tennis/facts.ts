import type { Pair, Side, StrokeCue } from './types'

/** A lead or a deficit in the largest unit that has one, with the winners' number first. */
export interface Margin {
  readonly unit: 'points' | 'games' | 'sets'
  readonly score: Pair
}

export interface Rally {
  /** The balls that went in, the serve included. */
  readonly shots: number
  readonly wonBy: Side
  /** The place in the log of its serve. */
  readonly from: number
  /** The stroke that ended it. */
  readonly last: StrokeCue
}

export interface SeatFacts {
  /** Every natural roll. A held die counts when it is rolled, spent or not. */
  readonly rolls: readonly number[]
  readonly strokes: readonly StrokeCue[]
  readonly racketsBroken: number
}

/** What a finished match's log has to tell. Its story, its trophies and any awards read this. */
export interface MatchFacts {
  readonly winner: Side
  readonly retired: boolean
  readonly points: Pair
  /** The side that won each point, in order. */
  readonly pointWinners: readonly Side[]
  /** The first of the longest. These two are null if no point was finished. */
  readonly longestRally: Rally | null
  readonly lastRally: Rally | null
  /**
   * The furthest that the winners fell behind: in sets, or else in the games of a set that they
   * went on to win, or in points where the format has no games.
   */
  readonly comeback: Margin | null
  /** The most games that they trailed by in a set that they won, whatever the sets stood at. */
  readonly gamesDown: number
  /**
   * The rally that put the winners ahead for good, with the score before it: in games, or in points
   * where the format has none. Null if they led from the first.
   */
  readonly turningPoint: (Margin & { readonly rally: Rally; readonly set: number }) | null
  /** By side: the other side's match points that it survived, and the most points it won running. */
  readonly matchPointsSaved: Pair
  readonly longestRun: Pair
  readonly seats: readonly SeatFacts[]
}

export type MatchStory = Omit<MatchFacts, 'seats'>
