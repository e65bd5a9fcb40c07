import type { PlayerRef, ScoreTable, TourProgress } from './club'
import type { TourParty } from './tennis/tour'
import type { WinLoss } from './win-loss'

/** For each way to play, where whoever last played it stands. Null until a named player has. */
export interface TennisStanding {
  readonly match: (WinLoss & { readonly who: PlayerRef }) | null
  /** With no `party`, it is the start of the Tour. */
  readonly tour: TourProgress & { readonly party: TourParty | null }
}

export interface RunStanding {
  readonly classic: { readonly who: PlayerRef; readonly hero: string; readonly best: number } | null
  readonly adventure: {
    readonly who: PlayerRef
    readonly hero: string
    /** The highest that is open to them, and whether they have won that too. */
    readonly rank: number
    readonly won: boolean
    /** A run of theirs that is under way, which may be of another rank and hero. */
    readonly unfinished: {
      readonly game: number
      readonly rank: number
      readonly hero: string
    } | null
  } | null
}

/** The top of one of the club's tables. */
export type Leaders = {
  readonly rows: readonly {
    readonly rank: number
    readonly who: readonly { readonly playerId: number | null; readonly name: string }[]
    readonly figure: number
  }[]
} & (
  { readonly of: 'wins' | 'all-wins' | 'tour' | 'daily' } | ({ readonly of: 'scores' } & ScoreTable)
)
