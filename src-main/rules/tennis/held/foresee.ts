import { must } from '#shared/result'
import type { Stroke, StrokeCue } from '#shared/tennis/types'
import type { Foreseen, Reply, StrokeOption } from '#shared/tennis/view'
import { replay, toPlay, type Match } from '../match'
import { optionOf } from '../option'
import { powerSpent } from '../roll'
import { legalStrokes } from '../strokes'

/** What spending a die will do. The die drawn for it changes none of this, so any will serve. */
export function foresee(match: Match, stroke: Stroke): Foreseen {
  const { state, cues } = must(replay(match, { ...stroke, roll: stroke.roll!, draw: 1 }))
  const { outcome, powerEarned, damageTaken } = cues[0] as StrokeCue
  return { outcome, powerEarned, damageTaken, reply: state.ball && replyIn(state) }
}

function replyIn(match: Match): Reply {
  const seat = toPlay(match)!
  const { aim } = legalStrokes(match)[0]!
  const options = legalStrokes(match)
    .filter((stroke) => stroke.aim === aim && !stroke.press)
    .flatMap((stroke) => match.held![seat]!.map((roll) => optionOf(match, { ...stroke, roll })))
  const plain = options.filter(({ stroke }) => !stroke.calm)
  return {
    seat,
    needs: Math.min(...plain.map(({ needs }) => needs)),
    reach: plain.some(lands) ? 'plain' : options.some(lands) ? 'calm' : 'none',
  }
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
