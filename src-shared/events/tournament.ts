import type { EntrantId, MatchResult, Merged } from './types'

export const FEWEST_ENTRANTS = 2
export const MOST_ENTRANTS = 64

/** A single elimination has `winners` and perhaps `third`, and a round robin only `rounds`. */
export type SectionKey = 'winners' | 'losers' | 'final' | 'third' | 'rounds'

/**
 * `match` is a match's id. A result names its loser too, so that after a void it can never be
 * credited to a meeting of other entrants. The walkover of one match is a result like any other.
 */
export type TournamentEntry = { readonly at: number } & (
  | {
      readonly type: 'result'
      readonly match: number
      readonly loser: EntrantId
      readonly result: MatchResult
    }
  | { readonly type: 'withdraw'; readonly entrant: EntrantId }
  /** In a bracket, `match` is the bye that the latecomer takes. */
  | { readonly type: 'join'; readonly entrant: EntrantId; readonly match?: number }
  | Merged
)

export interface RoundName {
  /** The same for the semi-finals, say, whatever the number of entrants. */
  readonly key: string
  readonly name: string
  readonly section: SectionKey
}

export interface PlannedRound extends RoundName {
  /** Byes are not counted. */
  readonly matches: number
  /** The grand final's reset, which is played only if the unbeaten finalist loses. */
  readonly ifNeeded: boolean
}

export type Slot =
  | { readonly type: 'entrant'; readonly entrant: EntrantId; readonly seed: number }
  | { readonly type: 'bye' }
  /** The label is "Winner of match 3" or "Loser of match 3". */
  | { readonly type: 'waiting'; readonly label: string }

/** `unplayed` is a match from which both have withdrawn; `not-needed` is only for the reset. */
export type MatchStatus =
  'waiting' | 'ready' | 'playing' | 'finished' | 'bye' | 'unplayed' | 'not-needed'

export interface MatchView {
  readonly id: number
  /** What players call it, from 1 in the order drawn. A bye in the draw has no number. */
  readonly number: number | null
  /** Its round's key. */
  readonly round: string
  readonly slots: readonly [Slot, Slot]
  readonly status: MatchStatus
  /** Who goes on, by a result or by a bye. */
  readonly winner: EntrantId | null
  readonly result: MatchResult | null
  /** The id of the match that its winner goes to. */
  readonly winnerTo: number | null
}

export interface RoundView extends RoundName {
  /** Empty for a round that a brief view leaves out. */
  readonly matches: readonly MatchView[]
  /** In a round robin of an odd number. */
  readonly sitsOut: EntrantId | null
}

export interface SectionView {
  readonly key: SectionKey
  readonly name: string
  readonly rounds: readonly RoundView[]
}

/** Each pair is what was won and then what was conceded. Walkovers count, and byes do not. */
export interface Tally {
  readonly won: number
  readonly lost: number
  readonly sets: readonly [number, number]
  readonly games: readonly [number, number]
  readonly points: readonly [number, number]
  readonly score: readonly [number, number]
}

export interface Standing extends Tally {
  readonly entrant: EntrantId
  readonly seed: number
  /** Level entrants share a place, and the next is skipped. Provisional until the end. */
  readonly place: number
  /** In a bracket, no match to come can change the place. */
  readonly settled: boolean
  readonly withdrawn: boolean
  /** Whether they have a match to come, and so may withdraw. */
  readonly stillIn: boolean
}

export const TIE_BREAKS = ['won', 'sets', 'games', 'points', 'score'] as const

export type TieBreak = (typeof TIE_BREAKS)[number]

/** Entrants of a round robin who are level on wins, with the table of their matches together. */
export interface Tie {
  /** Best first. A mark is the figure that is compared: a total, or else a difference. */
  readonly rows: readonly {
    readonly entrant: EntrantId
    readonly lost: number
    readonly marks: Readonly<Record<TieBreak, number>>
  }[]
  /** Those that part one row from the next. */
  readonly decidedBy: readonly TieBreak[]
}

export interface TournamentView {
  readonly sections: readonly SectionView[]
  readonly standings: readonly Standing[]
  /** Only those in which some have met. */
  readonly ties: readonly Tie[]
  readonly playing: readonly MatchView[]
  readonly next: MatchView | null
  /** The match to follow it, if its two are known. */
  readonly afterNext: MatchView | null
  readonly over: boolean
  /** Empty until the end. Only a round robin can have several. */
  readonly champions: readonly EntrantId[]
}
