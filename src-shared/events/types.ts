import type { Pair, SetScore } from '../tennis/types'

export type How = 'played' | 'typed' | 'walkover' | 'forfeit'

/** A person, a computer or a doubles pair. The rules of an event never ask which. */
export type EntrantId = number

/** Every pair in a result is the winner's number and then the loser's, whatever their seats. */
export interface MatchResult {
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

/** An entry as the club's log keeps it. A voided result stays in its place, to be restorable. */
export type Logged<Entry> = Entry & { readonly id: number; readonly voided?: boolean }
