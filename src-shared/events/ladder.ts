import type { Refusal } from '../result'
import type { EntrantId, MatchResult, Merged } from './types'

export const DEFAULT_REACH = 3

export interface LadderSettings {
  /** How many rungs up a challenge may go; `DEFAULT_REACH` if left out. */
  readonly reach?: number
  /** A defender forfeits a challenge that is not started within this many days. */
  readonly deadlineDays?: number
  /** How many days two members must wait before they meet again. */
  readonly rematchDays?: number
}

/** Challenges are numbered from 1 in the order that they were made. */
export type LadderEntry = { readonly at: number } & (
  | { readonly type: 'join' | 'leave' | 'away' | 'back'; readonly entrant: EntrantId }
  | { readonly type: 'challenge'; readonly challenger: EntrantId; readonly defender: EntrantId }
  | { readonly type: 'start' | 'cancel'; readonly challenge: number }
  | { readonly type: 'result'; readonly challenge: number; readonly result: MatchResult }
  | { readonly type: 'forfeit'; readonly challenge: number; readonly loser: EntrantId }
  | { readonly type: 'end' | 'reopen' }
  | Merged
)

export interface Challenge {
  readonly number: number
  readonly challenger: EntrantId
  readonly defender: EntrantId
  /** Null on a ladder with no deadline. */
  readonly dueAt: number | null
  readonly started: boolean
}

/** Someone above a member, and why they cannot be challenged now, if they cannot. */
export interface Target {
  readonly defender: EntrantId
  readonly refusal: Refusal | null
}

export interface RungView {
  /** 1 is the top. */
  readonly rung: number
  readonly entrant: EntrantId
  readonly away: boolean
  readonly won: number
  readonly lost: number
  /** The number of their open challenge. */
  readonly challenge: number | null
  /** Everyone within their reach, from the top down. */
  readonly targets: readonly Target[]
}

/** A line of the chart. Each point holds until the next; a null rung is time off the ladder. */
export interface PositionLine {
  readonly entrant: EntrantId
  readonly points: readonly { readonly at: number; readonly rung: number | null }[]
}

export interface LadderView {
  readonly settings: LadderSettings & { readonly reach: number }
  readonly rungs: readonly RungView[]
  readonly open: readonly Challenge[]
  readonly positions: readonly PositionLine[]
  /** A brief view has left the earlier positions out. */
  readonly morePositions: boolean
  /** Those who have left and not returned, the latest first. */
  readonly left: readonly EntrantId[]
  readonly endedAt: number | null
}
