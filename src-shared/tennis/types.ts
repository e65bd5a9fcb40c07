export const FORMATS = ['game', 'tiebreak', 'short-set', 'set', 'best-of-3', 'best-of-5'] as const
export const RULE_SETS = ['basic', 'advanced'] as const
export const FINAL_SETS = ['tiebreak', 'advantage'] as const
export const SHOTS = ['straight', 'topspin', 'slice', 'dropshot'] as const

export type Format = (typeof FORMATS)[number]
export type RuleSet = (typeof RULE_SETS)[number]
export type FinalSet = (typeof FINAL_SETS)[number]
export type Shot = (typeof SHOTS)[number]

/** The other formats are over in one game or one tiebreak, and are recorded as one set won 1-0. */
export const hasSets = (format: Format) => format !== 'game' && format !== 'tiebreak'

/** 0 or 1 in singles, 0 to 3 in doubles. Even seats are side 0. */
export type Seat = number
export type Side = 0 | 1
/** Side 0's number, then side 1's. */
export type Pair = readonly [number, number]

/** A style as it was played: a match keeps its numbers, whatever the styles become. */
export interface Style {
  readonly name: string
  /** What a shot costs its owner, where that is not its difficulty. */
  readonly costs: Readonly<Partial<Record<Shot, number>>>
  readonly serveDiscount: number
}

/** By seat, the rolled dice that each player holds, from low to high. */
export type Hands = readonly (readonly number[])[]

export interface TennisSetup {
  readonly format: Format
  readonly rules: RuleSet
  readonly finalSet?: FinalSet
  /** Two or four names, in seat order. */
  readonly players: readonly string[]
  readonly styles?: readonly Style[]
  /** With held dice, the first hands. */
  readonly held?: Hands
  /** Which edition of the Tour's rivals is met: the first, if absent. No move or score depends on it. */
  readonly tourEdition?: number
}

/** What is chosen before anyone sits down. With `held: true`, hands are dealt when they do. */
export interface TennisRules extends Omit<TennisSetup, 'players' | 'held'> {
  readonly held?: boolean | Hands
}

interface Effects {
  readonly calm?: boolean
  readonly press?: boolean
  readonly aim?: Seat
}

/** What a player chooses. With held dice that includes `roll`, the die to spend. */
export type Stroke = Effects & { readonly roll?: number } & (
    { readonly serve: number } | { readonly shot: Shot }
  )

/** A stroke as it was played. With held dice, `draw` is the die rolled in place of the one spent. */
export type PlayedStroke = Stroke & { readonly roll: number; readonly draw?: number }

export interface Retirement {
  readonly retire: Seat
}

/** A line of the log, and a move in a game file. */
export type TennisEntry = PlayedStroke | Retirement

/** The ball that a returner must play. */
export interface Ball {
  readonly from: Seat
  readonly to: Seat
  readonly difficulty: number
  readonly pressed: boolean
}

export interface SetScore {
  readonly games: Pair
  /** The points of the tiebreak, if one decided the set. */
  readonly tiebreak?: Pair
}

/** What a won point also won. */
export type Prize = 'point' | 'game' | 'set' | 'match'

export interface StrokeCue {
  readonly type: 'stroke'
  readonly seat: Seat
  /** Who the ball was meant for. */
  readonly to: Seat
  readonly stroke: PlayedStroke
  readonly needs: number
  readonly roll: number
  readonly outcome: 'in' | 'missed' | 'broke'
  readonly powerEarned: number
  readonly damageTaken: number
}

export type TennisCue =
  | StrokeCue
  | { readonly type: 'point'; readonly side: Side; readonly prize: Prize }
  | { readonly type: 'retired'; readonly seat: Seat }
