import type { Format } from '../tennis/types'
import type { EntrantId, MatchResult, Merged, Sides } from './types'

export const FEWEST_AT_NIGHT = 2
export const MOST_AT_NIGHT = 16
export const LONGEST_NIGHT = 24 * 60

/** The round by which a night's terms may give its final a format of its own. */
export const FINAL_ROUND = 'final'

/** A match as it was drawn. Any change to it makes another, so an id always means the same people. */
export interface Pairing {
  readonly id: number
  readonly sides: Sides
  /** Who chose it, if the rota did not. */
  readonly by?: 'swap' | 'final'
}

export type NightEntry = { readonly at: number } & (
  | { readonly type: 'join' | 'leave' | 'away' | 'back'; readonly entrant: EntrantId }
  /** All the matches to come, the one on court first. */
  | { readonly type: 'pairings'; readonly open: readonly Pairing[] }
  | { readonly type: 'begin' | 'backing-closed'; readonly match: number }
  /** `backed` is one of the side that they back, or null where they take their call back. */
  | {
      readonly type: 'backing'
      readonly match: number
      readonly entrant: EntrantId
      readonly backed: EntrantId | null
    }
  | { readonly type: 'result'; readonly match: number; readonly result: MatchResult }
  | { readonly type: 'more-time'; readonly minutes: number }
  | { readonly type: 'last-matches'; readonly matches: number }
  | { readonly type: 'end' | 'reopen' }
  | Merged
)

export type Presence = 'here' | 'away' | 'gone'

export type MarginUnit = 'points' | 'games'

export interface NightRow {
  readonly entrant: EntrantId
  /** Level people share a place, and the next is skipped. */
  readonly place: number
  readonly played: number
  readonly won: number
  /** Of their matches, from 0 to 1. */
  readonly share: number
  /** Those won less those lost, a match, in the night's `marginIn`. */
  readonly margin: number
  /** With under half the matches of the busiest, they cannot win. */
  readonly belowLine: boolean
  readonly presence: Presence
  /** Whether they won their latest match. Null before their first. */
  readonly wonLast: boolean | null
}

export interface NightMatch {
  readonly fixture: number
  readonly name: string
  readonly sides: Sides
  readonly final: boolean
  /** A ball has been hit, so it keeps its players. */
  readonly begun: boolean
  /** Who could be swapped in, the next in line first. Null if it cannot be changed. */
  readonly bench: readonly EntrantId[] | null
}

export interface Levelling {
  /** How many more would bring the turns of those who are here closest together. */
  readonly matches: number
  /** Whether they would all have played as many: arrivals and breaks can rule that out. */
  readonly exact: boolean
}

export interface NightView {
  /** The one on court, and the one after it. */
  readonly matches: readonly NightMatch[]
  readonly table: readonly NightRow[]
  readonly marginIn: MarginUnit
  /** Null on a night with no set length. */
  readonly endsAt: number | null
  /** How many are left of the matches that were to be the last. Null if none were. */
  readonly lastMatches: number | null
  /** It is time to ask how the night should end. */
  readonly closing: boolean
  readonly levelling: Levelling
  /** How long playing on would add. */
  readonly moreMinutes: number
  /** The pairs that could play a final now: several if people are level. */
  readonly finals: readonly (readonly [EntrantId, EntrantId])[]
  /** The first three places once it has ended, which a final decides ahead of the table. */
  readonly podium: readonly { readonly place: number; readonly entrants: readonly EntrantId[] }[]
  readonly final: { readonly loser: EntrantId; readonly result: MatchResult } | null
}

export interface NightFormats {
  readonly suggested: Format
  /** `each` is about how many matches everyone would get. It is null with no set length. */
  readonly formats: readonly { format: Format; minutes: number; each: number | null }[]
}

/** The figures behind each award. */
export interface AwardFigures {
  luckiest: { average: number; rolls: number }
  unluckiest: { average: number; rolls: number }
  smasher: { rackets: number }
  rally: { shots: number }
  comeback: { unit: 'points' | 'games' | 'sets'; score: readonly [number, number] }
  partnership: { won: number; played: number; margin: number }
  boldest: { average: number; shots: number }
  streak: { wins: number }
  tipster: { right: number; wrong: number }
  escape: { saved: number }
  steadiest: { landed: number; strokes: number }
  aces: { serves: number }
  finisher: { shots: number }
  twenties: { rolls: number }
  longShot: { needed: number }
  wall: { returns: number }
  ones: { rolls: number }
}

export type AwardId = keyof AwardFigures

export type AwardOf<Id extends AwardId> = {
  [Each in Id]: {
    readonly id: Each
    readonly entrants: readonly EntrantId[]
    readonly figures: AwardFigures[Each]
  }
}[Id]

export type Award = AwardOf<AwardId>
