import type { Pair, Seat, Stroke } from './types'

/** The computer players, weakest first. */
export const LEVELS = ['rookie', 'regular', 'pro', 'champion'] as const
export type Level = (typeof LEVELS)[number]

export const LEVEL_NAMES: Record<Level, string> = {
  rookie: 'Rookie',
  regular: 'Regular',
  pro: 'Club Pro',
  champion: 'Champion',
}

export const LEVEL_BLURBS: Record<Level, string> = {
  rookie: 'Swings at anything, and often forgets about power.',
  regular: 'Keeps the ball in play, but cannot always resist a big shot.',
  pro: 'Reads the score and the rackets, with the odd lapse.',
  champion: 'Always plays the best stroke that the coach can find.',
}

export interface Advice {
  /** False where the chances are estimates. */
  readonly exact: boolean
  /** Every stroke on offer, best first, with the chance that the side to play then wins the match. */
  readonly moves: readonly { readonly move: Stroke; readonly win: number }[]
}

export interface WinChance {
  readonly exact: boolean
  /** Side 0's chance of winning the match. */
  readonly chance: number
}

/** A stroke as the coach speaks of it. `miss` marks a held die that is spent without landing. */
export type Considered = Stroke & { readonly miss?: boolean }

export interface Mistake {
  /** The stroke's index in the log. */
  readonly entry: number
  readonly seat: Seat
  readonly played: Considered
  readonly better: Considered
  /** How much of its chance of winning the match the player's side gave up. */
  readonly cost: number
}

/**
 * Where the result came from. Every part is a change in side 0's chance, and
 * `start + skill[0] + skill[1] + luck + retirement` is `outcome`.
 */
export interface ResultSplit {
  readonly start: number
  /** What each side's choices did: side 0's is never above zero, and side 1's never below. */
  readonly skill: Pair
  readonly luck: number
  readonly retirement: number
  /** 1 if side 0 won, 0 if it lost, and its chance now if the log stops mid-match. */
  readonly outcome: number
}

export interface Review {
  /** False if any chance in the review is an estimate. */
  readonly exact: boolean
  /** Side 0's chance after each entry of the log. Before the first it is `split.start`. */
  readonly chances: readonly number[]
  /** The costliest choices, worst first. */
  readonly mistakes: readonly Mistake[]
  /** The same for each seat, so that a careless opponent's do not crowd out a player's own. */
  readonly mistakesBySeat: readonly (readonly Mistake[])[]
  /** By seat: 1 is the best stroke every time, 0 no better than chance, null no stroke played. */
  readonly accuracy: readonly (number | null)[]
  readonly split: ResultSplit
}
