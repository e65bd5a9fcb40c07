import type { Shirt } from '#shared/looks'
import type { Level } from '#shared/tennis/coach'
import type { RivalCard, RivalId } from '#shared/tennis/tour'
import type { Habit } from '../reply'

export interface Rival extends Omit<RivalCard, 'look' | 'style'> {
  /** How they play where no quirk decides it. */
  readonly level: Level
  readonly shirt: Shirt
  /** A style's id. */
  readonly style: string
  readonly partner: RivalId
  readonly onWinning: readonly string[]
  readonly onLosing: readonly string[]
}

/** A rival's habit or their tell, with its words. */
export interface Quirk {
  readonly strokes: Habit
  /** How the Tour's page spells it out. */
  readonly note: string
  /** What the commentary says as they fall for it. */
  readonly comment: string
  /** What they say themselves, in turn. They have yet to see whether the ball goes in. */
  readonly lines: readonly string[]
}

export interface Quirks {
  readonly habit?: Quirk
  /** Only under pressure, and for a ball that the habit leaves alone. */
  readonly tell?: Quirk
  /** How to use them. */
  readonly counter: string
}
