import type { DiceSource, GameKind, Mode } from './game-kinds'
import type { RunCue, RunView } from './hero-run/types'
import type { Look } from './looks'
import type { Level } from './tennis/coach'
import type { RivalId } from './tennis/tour'
import type { Format, TennisCue } from './tennis/types'
import type { TennisView } from './tennis/view'
import type { Title, Trophy, TrophyCard } from './trophies'
import type { WinLoss } from './win-loss'

export * from './game-kinds'

/** Who is to take a seat. A player's name that the club does not know makes a new player. */
export type Sitter =
  | { readonly kind: 'guest' }
  | { readonly kind: 'player'; readonly name: string }
  | { readonly kind: 'computer'; readonly level: Level }

export interface SeatInfo {
  readonly name: string
  /** A guest has neither of these. */
  readonly playerId: number | null
  readonly level: Level | null
  /** Which of the Tour's rivals a computer is, if it is one. */
  readonly rival?: RivalId
  readonly look: Look
  /** The rest are known once the game is over. */
  readonly place: number | null
  readonly gaveUp: boolean
  readonly hero: string | null
  readonly score: number | null
  readonly rounds: number | null
}

/** A daily attempt that is not its player's first, or that went on after the seed had come out. */
export type Uncounted = 'practice' | 'late'

export interface GameInfo {
  readonly id: number
  readonly kind: GameKind
  readonly mode: Mode
  /** What a move must name to be played. */
  readonly position: number
  readonly seats: readonly SeatInfo[]
  /** The score in a line. */
  readonly summary: string
  readonly dice: DiceSource
  readonly rated: boolean
  readonly assisted: boolean
  readonly imported: boolean
  /** A result that was typed in. It has no moves, and so cannot be opened. */
  readonly typed: boolean
  readonly voided: boolean
  readonly lesson: boolean
  readonly chosenSeed: boolean
  /** Null for as long as it could be scouted. */
  readonly seed: string | null
  /** The date of the daily run that this is. */
  readonly daily: string | null
  /** A daily run at which someone's attempt can still count. */
  readonly sealed: boolean
  readonly uncounted: Uncounted | null
  readonly event: { readonly id: number; readonly name: string } | null
  readonly over: boolean
  /** Null when an imported file did not say. */
  readonly startedAt: number | null
  readonly endedAt: number | null
}

/** What each game puts on its screen. */
export interface Screens {
  tennis: { board: TennisView; cue: TennisCue }
  'hero-run': { board: RunView; cue: RunCue }
}

/** What a finished game did for a seat in the club's tables. */
export interface Earned {
  readonly rating?: { readonly now: number; readonly change: number }
  readonly rank?: { readonly place: number; readonly table: 'high-scores' | 'daily' }
  /** On the table of ratings, where there is no place before a first rated match. */
  readonly ratingRank?: { readonly now: number; readonly before: number | null }
  /** The event that this game has won them. */
  readonly title?: Title
  /** Those that this game was the first to earn. */
  readonly trophies?: readonly Trophy[]
  /** Of the trophies that they lack, the one that this game came nearest to. */
  readonly next?: TrophyCard & { readonly reached: number }
  /** By seat, their record with that partner or against that opponent, where the club keeps one. */
  readonly records?: readonly (WinLoss | null)[]
}

export interface ViewOf<Kind extends GameKind> extends GameInfo {
  readonly kind: Kind
  readonly board: Screens[Kind]['board']
  /** What happened in the move that led here, for the screen to play out. */
  readonly cues: readonly Screens[Kind]['cue'][]
  /** How many moves the log holds. */
  readonly moves: number
  /** Once it has, it can be given up but not discarded. */
  readonly started: boolean
  readonly toPlay: number | null
  readonly canUndoRoll: boolean
  /** Why the coach is off, or null if it may be asked. */
  readonly noCoach: string | null
  /** By seat, once the game is over. */
  readonly earned: readonly Earned[]
}

export type GameView = { [Kind in GameKind]: ViewOf<Kind> }[GameKind]

/** A friendly that was played elsewhere, as it would be typed. Side 0 has the even seats. */
export interface TypedFriendly {
  readonly format: Format
  readonly winner: number
  readonly score: string
}

export interface GamePage {
  readonly game: GameInfo
  /** Null where there are no moves to show: a typed result, or a sealed daily run. */
  readonly view: GameView | null
  /** Why a void game cannot be restored. */
  readonly noRestore: string | null
  /** For a friendly that was typed in, which can be corrected. */
  readonly friendly: TypedFriendly | null
}
