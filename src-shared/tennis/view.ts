import type { MatchStory } from './facts'
import type {
  Ball,
  Hands,
  Pair,
  Seat,
  SetScore,
  Shot,
  Side,
  Stroke,
  StrokeCue,
  TennisCue,
  TennisSetup,
} from './types'

/** What a ball would leave the opponent who must play it. */
export interface Reply {
  readonly seat: Seat
  /** What their easiest shot would need without Calm, or what their habit's would. */
  readonly needs: number
  /** Whether their best chance is as they are or with Calm, or they hold no die that lands. */
  readonly reach: 'plain' | 'calm' | 'none'
  /** The lowest roll that takes that chance and leaves their racket whole. */
  readonly least: number
  /** The shot that they are known to meet such a ball with. */
  readonly habit?: Shot
}

/** What a held die will do, since nothing about it is left to chance. */
export interface Foreseen extends Pick<StrokeCue, 'outcome' | 'powerEarned' | 'damageTaken'> {
  /** Null if the ball does not go in. */
  readonly reply: Reply | null
}

/** A legal stroke, with the sum behind the roll that it needs. */
export interface StrokeOption {
  readonly stroke: Stroke
  /** The ball's difficulty, then Press if it was pressed, then the stroke's own cost. */
  readonly terms: readonly number[]
  /** Whether the terms came to more than a d20 can roll. */
  readonly capped: boolean
  /** What Calm in the Storm takes off. */
  readonly relief: number
  readonly needs: number
  /** The chance that the ball goes in with the racket still whole. */
  readonly chance: number
  /** The difficulty that the opponent would face. */
  readonly passes: number
}

/** A stroke as its player is shown it. */
export interface Card extends StrokeOption {
  readonly foreseen?: Foreseen
  /** Both opponents' replies where they differ, or the one that a known habit gives; or else none. */
  readonly leaves: readonly Reply[]
}

export interface Turn {
  readonly seat: Seat
  /** Who receives, when this is a serve. */
  readonly receiver: Seat | null
  readonly options: readonly Card[]
  /** The stroke on offer, which one input plays. */
  readonly usual: Stroke
  /** Rolls up to this number break the racket; 0 when none does. */
  readonly breaksUpTo: number
}

export interface Call {
  readonly text: string
  /** What the next point could win, if more than a game held on serve. */
  readonly stakes: 'break' | 'set' | 'match' | null
}

/** A rival's stroke that came of their habit or their tell. */
export interface Fall {
  readonly seat: Seat
  /** What they say as they swing. */
  readonly line: string
  /** What the commentary makes of it, for players who know the habit. */
  readonly comment: string | null
  /** False once another stroke has followed it. */
  readonly fresh: boolean
}

export interface SideStats {
  readonly points: number
  readonly serves: number
  readonly servesIn: number
  readonly returns: number
  readonly returnsIn: number
  readonly twenties: number
  readonly racketsBroken: number
  readonly powerSpent: number
  readonly averageRoll: number | null
}

export interface MatchStats {
  readonly sides: readonly [SideStats, SideStats]
  /** The most balls put in play in one point. */
  readonly longestRally: number
}

export interface TennisView {
  readonly setup: TennisSetup
  readonly sets: readonly SetScore[]
  readonly games: Pair
  /** As the scoreboard shows them: "15", "AD", or a tiebreak's count. */
  readonly points: readonly [string, string]
  readonly tiebreak: boolean
  readonly call: Call | null
  readonly server: Seat | null
  readonly ball: Ball | null
  /** How many strokes have gone in since the point began. */
  readonly rally: number
  /** Null where the rules have no power and no racket damage. */
  readonly kits: { readonly effect: number; readonly breakingDamage: number } | null
  readonly power: readonly number[]
  readonly damage: readonly number[]
  readonly held: Hands | null
  readonly turn: Turn | null
  /** What the last move did. */
  readonly latest: readonly TennisCue[]
  /** The last one since a person hit the ball. */
  readonly fall: Fall | null
  /** The rivals who are under pressure, and so have their tell. */
  readonly pressured: readonly Seat[]
  readonly winner: Side | null
  readonly retired: Seat | null
  /** Once the match is over. */
  readonly stats: MatchStats | null
  readonly story: MatchStory | null
}
