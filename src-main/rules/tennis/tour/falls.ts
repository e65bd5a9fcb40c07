import { must } from '#shared/result'
import type { SeatedRivals } from '#shared/tennis/tour'
import type { Seat, TennisCue, TennisSetup } from '#shared/tennis/types'
import type { Fall } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'
import { replay, startMatch, type Match } from '../match'
import { quirkIn, quirksOf } from './editions'
import { isUnderPressure } from './habits'
import type { Quirk } from './rival'

/** The last stroke that a quirk decided, unless a person has hit the ball since. */
export function fallIn(
  setup: TennisSetup,
  cues: readonly TennisCue[],
  rivals: SeatedRivals,
): Fall | null {
  if (!rivals.some(Boolean)) return null
  const heard = new Map<Quirk['lines'], number>()
  let fall = null as Fall | null
  let match = startMatch(setup)
  for (const cue of cues) {
    if (cue.type === 'retired') return null
    if (cue.type !== 'stroke') continue
    const { seat, stroke } = cue
    const rival = rivals[seat]
    const due = rival && quirkIn(match, rival.id)
    // A file may hold a stroke that the rival would never have played.
    if (rival && due && strokeName(due.options[0]!.stroke) === strokeName(stroke)) {
      const { lines, comment } = due.quirk
      const times = heard.get(lines) ?? 0
      heard.set(lines, times + 1)
      const line = lines[times % lines.length]!
      fall = { seat, line, comment: rival.known ? comment : null, fresh: true }
    } else fall = rival && fall ? { ...fall, fresh: false } : null
    match = must(replay(match, stroke)).state
  }
  return fall
}

export const pressuredIn = (match: Match, rivals: SeatedRivals): Seat[] =>
  rivals.flatMap((rival, seat) =>
    rival && quirksOf(rival.id, match.setup.tourEdition).tell && isUnderPressure(match, seat)
      ? seat
      : [],
  )
