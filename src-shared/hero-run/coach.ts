import type {
  ChartPoint,
  DieRoll,
  ScoreAndDamage,
  PlayStep,
  Rectangle,
  RectangleView,
  Seat,
} from './types'

export interface Position {
  readonly dice: readonly DieRoll[]
  readonly rectangles: readonly Rectangle[]
}

/** The play that takes the least damage and, among those, scores the most. */
export interface Advice extends ScoreAndDamage {
  /** False where it is only the best found. */
  readonly exact: boolean
  /** Dice go by their place in the position. A die from the bucket takes the next unused number. */
  readonly steps: readonly PlayStep[]
}

/** Advice for a round as it was dealt. Its steps are moves, to follow after a reset. */
export interface Hint extends Advice {
  /** As they are once the steps have been played. */
  readonly rectangles: readonly RectangleView[]
  /** In a boss's first attack, the dice that it keeps for the second. */
  readonly keeps?: readonly DieRoll[]
}

/** What the computer makes of a seed and a hero. */
export interface Par {
  readonly score: number
  readonly rounds: number
  readonly chart: readonly ChartPoint[]
}

/** `score` and `damage` are those of the play that was made. */
export interface RoundReview extends ScoreAndDamage {
  readonly seat: Seat
  readonly round: number
  readonly leastDamage: number
  /** False where a play with still less damage has not been ruled out. */
  readonly exact: boolean
  /** Null where no play was found that takes less damage. */
  readonly better: Hint | null
}

export interface RunReview {
  /** In the order of play. */
  readonly rounds: readonly RoundReview[]
  /** By seat. */
  readonly totals: readonly { readonly damage: number; readonly avoidable: number }[]
}
