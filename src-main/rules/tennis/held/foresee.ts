import { must } from '#shared/result'
import type { Stroke, StrokeCue } from '#shared/tennis/types'
import type { Foreseen, StrokeOption } from '#shared/tennis/view'
import { replay, type Match } from '../match'
import { replyTo, type KnownHabits } from '../reply'
import { powerSpent } from '../roll'

/** What spending a die will do. The die drawn for it changes none of this, so any will serve. */
export function foresee(match: Match, stroke: Stroke, habits?: KnownHabits): Foreseen {
  const { state, cues } = must(replay(match, { ...stroke, roll: stroke.roll!, draw: 1 }))
  const { outcome, powerEarned, damageTaken } = cues[0] as StrokeCue
  return { outcome, powerEarned, damageTaken, reply: state.ball && replyTo(match, stroke, habits) }
}

export const lands = ({ chance }: StrokeOption) => chance > 0

/** The lowest die that lands, with Calm if nothing does without; failing that, the lowest die. */
export function thriftiest(options: readonly StrokeOption[]): StrokeOption {
  return options.toSorted(
    (a, b) =>
      b.chance - a.chance ||
      powerSpent(a.stroke) - powerSpent(b.stroke) ||
      a.stroke.roll! - b.stroke.roll!,
  )[0]!
}
