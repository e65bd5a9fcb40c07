import type { Collection } from './hero-run/progress'
import type { Edition } from './hero-run/types'
import type { Mode } from './games'
import type { Look, MemberFace } from './looks'
import type { Level } from './tennis/coach'
import type { RivalId, Stop } from './tennis/tour'
import type { Shot } from './tennis/types'
import type { Title, Trophy } from './trophies'
import type { WinLoss } from './win-loss'

export const PERIODS = ['all', 'month', 'week', 'today'] as const
/** The matches that a leaderboard counts: any, those with no computer player, or the rated. */
export const COUNTED = ['all', 'people', 'rated'] as const
export const RATED_MODES = ['singles', 'doubles'] as const

export type Period = (typeof PERIODS)[number]
export type Counted = (typeof COUNTED)[number]
export type RatedMode = (typeof RATED_MODES)[number]

export interface Player {
  readonly id: number
  readonly name: string
  readonly retired: boolean
  readonly look: Look<MemberFace>
}

export interface Standing extends WinLoss {
  readonly rank: number
  readonly playerId: number
  readonly name: string
  /** Null for someone with no rated match in the period, and on the table of all tennis. */
  readonly rating: number | null
  readonly change: number | null
}

export interface HighScore {
  readonly rank: number
  readonly gameId: number
  readonly playerId: number | null
  readonly name: string
  readonly hero: string
  readonly score: number
  readonly rounds: number
  readonly day: string
}

export interface WeekScore {
  readonly rank: number
  readonly playerId: number
  readonly name: string
  readonly days: number
  readonly score: number
}

export interface DailyTables {
  readonly day: string
  readonly today: boolean
  readonly hero: string
  /** Null for as long as an attempt can count. */
  readonly seed: string | null
  /** Everyone's first, whether or not it is in the table. */
  readonly attempts: readonly { name: string; underWay: boolean }[]
  readonly scores: readonly HighScore[]
  /** The sums of the daily scores in that day's week, from Monday. */
  readonly week: readonly WeekScore[]
  /** The days running, up to that day or the one before, on which each player has made an attempt. */
  readonly streaks: readonly { playerId: number; name: string; days: number }[]
}

/** Each rank of each edition has high scores of its own. Classic's are rank 0. */
export interface ScoreTable {
  readonly rank: number
  readonly edition: Edition
}

export const adventureTableName = ({ rank, edition }: ScoreTable) =>
  `Adventure, ${edition === 1 ? 'first edition, ' : ''}rank ${rank}`

/** The leaderboards that have anyone on them, so that a page can open on one. */
export interface BoardsInUse {
  readonly wins: readonly Counted[]
  readonly ratings: readonly RatedMode[]
  /** The one last played is first. */
  readonly scores: readonly ScoreTable[]
  /** This week's. */
  readonly daily: boolean
}

export interface RecordWith extends WinLoss {
  readonly playerId: number
  readonly name: string
}

export interface ComputerRecord extends WinLoss {
  readonly level: Level
  readonly rival?: RivalId
  readonly name: string
  readonly look: Look
}

export interface RatingPoint {
  readonly at: number
  readonly rating: number
}

export interface PlayerRef {
  readonly playerId: number
  readonly name: string
}

/** How far a player or a pair has come on the Tour. */
export interface TourProgress {
  readonly who: readonly PlayerRef[]
  readonly beaten: number
  readonly rivals: number
  /** The next to beat or, once all are beaten, the last. */
  readonly rival: Stop
}

export interface Profile extends Player {
  readonly records: readonly (WinLoss & { readonly mode: Mode })[]
  /** The latest of each rating's history, oldest first. */
  readonly ratings: Readonly<Record<RatedMode, readonly RatingPoint[]>>
  readonly opponents: readonly RecordWith[]
  readonly partners: readonly RecordWith[]
  readonly strokes: readonly { name: Shot | 'serve'; tried: number; landed: number }[]
  readonly bests: readonly { hero: string; score: number; rounds: number; gameId: number }[]
  /** The latest first. */
  readonly titles: readonly Title[]
  /** All of them, earned or not. */
  readonly trophies: readonly Trophy[]
  /** Old games are still being read, and may yet add trophies. */
  readonly crediting: boolean
  /** The last ten matches, the latest first. */
  readonly form: readonly { gameId: number; won: boolean; at: number }[]
  /** Null without a partner that they have won with, or an opponent who leads them and has won twice. */
  readonly bestPartner: RecordWith | null
  readonly nemesis: RecordWith | null
  /** At singles, the weakest first. */
  readonly computers: readonly ComputerRecord[]
  /** Alone and in each pair that they have played it in, the furthest first. */
  readonly tours: readonly TourProgress[]
  /** The highest rank of Adventure won with each hero that has won. Null until they finish one. */
  readonly ranks: Collection['heroes'] | null
  /** They have no game, and no event would miss them. */
  readonly canDelete: boolean
}

/** Why two players cannot be merged, with the game or else the event that shows it. */
export interface Obstacle {
  readonly text: string
  readonly game?: { readonly id: number; readonly over: boolean }
  readonly event?: number
}

export interface MergePlan {
  readonly obstacle: Obstacle | null
  /** What it would do in each event that both have entered. */
  readonly effects: readonly string[]
}

export interface LogLine {
  readonly id: number
  readonly at: number
  readonly text: string
  readonly gameId: number | null
  readonly eventId: number | null
}

export interface Range {
  readonly low: number
  readonly high: number
}

export interface Fairness {
  readonly sides: number
  readonly rolls: number
  /** How often each face came up, from 1. */
  readonly faces: readonly number[]
  /** Where a fair die puts a face's count, and the mean of all rolls, at least 95 times in 100. */
  readonly faceRange: Range
  readonly mean: number
  readonly meanRange: Range
}

export interface PlayerFairness {
  readonly playerId: number
  readonly name: string
  readonly dice: readonly Fairness[]
}
