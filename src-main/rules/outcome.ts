import type { Shot } from '#shared/tennis/types'

/** How a finished game went for one seat: all that the club's tables and events need of it. */
export interface SeatOutcome {
  /** 1 for a winner. Equal results share a place. */
  readonly place: number
  /** Retired from a match, or abandoned a run. */
  readonly gaveUp: boolean
  /** How many sides the game's dice have. */
  readonly die: number
  /** Seats on one side are partners. A game without sides adds nothing to the head-to-heads. */
  readonly side?: number
  /** Every natural roll that the seat made. */
  readonly rolls: readonly number[]
  readonly tennis?: {
    readonly sets: number
    readonly games: number
    readonly points: number
    /** For each kind that the seat played. */
    readonly strokes: readonly {
      readonly name: Shot | 'serve'
      readonly tried: number
      readonly landed: number
    }[]
  }
  readonly run?: {
    readonly hero: string
    readonly score: number
    readonly rounds: number
    /** Which high scores it competes in: a rank, or 0 in a rule set without them. */
    readonly rank: number
    /** Each edition of a rule set has high scores of its own. */
    readonly edition: number
    readonly won: boolean
    /** Each thing met or played with, and whether it was taken or beaten. */
    readonly finds: readonly {
      readonly kind: 'relic' | 'boss' | 'villain' | 'encounter' | 'power'
      readonly id: string
      readonly got: boolean
    }[]
  }
}

/** By seat. */
export type Outcome = readonly SeatOutcome[]
