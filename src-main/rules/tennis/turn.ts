import type { Seat, Stroke, TennisCue } from '#shared/tennis/types'
import type { Reply, Turn } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'
import { foresee } from './held/foresee'
import type { Match } from './match'
import { optionOf, rollsThatBreak } from './option'
import { replyTo, type KnownHabits } from './reply'
import { receiverOf } from './score'
import { offeredStrokes } from './strokes'
import { usualStroke } from './usual'

/** `replyTo`, worked out once for each ball. Only a habit looks at the power that its hitter has left. */
function replier(match: Match, habits: KnownHabits): (stroke: Stroke) => Reply {
  const replies = new Map<string, Reply>()
  const watched = habits.some(Boolean)
  return (stroke) => {
    const { aim, press, calm, roll } = stroke
    const ball = [strokeName(stroke), aim, press, watched && [calm, roll]].join()
    if (!replies.has(ball)) replies.set(ball, replyTo(match, stroke, habits))
    return replies.get(ball)!
  }
}

/** What the player to move is shown. `cues` is everything that has happened so far. */
export function turnOf(
  match: Match,
  seat: Seat,
  cues: readonly TennisCue[],
  habits: KnownHabits,
): Turn {
  const strokes = offeredStrokes(match)
  const aims = [...new Set(strokes.map(({ aim }) => aim))]
  const replyOf = replier(match, habits)
  const cards = strokes.map((stroke) => {
    const option = optionOf(match, stroke)
    const replies = option.chance > 0 ? aims.map((aim) => replyOf({ ...stroke, aim })) : []
    return { option, replies }
  })

  // Rolled dice leave a roll to be made. Held ones settle it, so their numbers make no difference.
  const gist = ({ reach, least, habit }: Reply) => [reach, habit, match.held ? 0 : least].join()
  // One card that tells the opponents apart makes them all, so that a row of cards reads alike.
  const differ = cards.some(({ replies }) => new Set(replies.map(gist)).size > 1)

  return {
    seat,
    receiver: match.ball ? null : receiverOf(match.setup, match.score),
    options: cards.map(({ option, replies }) => ({
      ...option,
      ...(match.held && { foreseen: foresee(match, option.stroke, habits) }),
      leaves: differ
        ? replies
        : replies.filter(({ seat, habit }) => habit && seat === (option.stroke.aim ?? seat)),
    })),
    usual: usualStroke(match, cues, habits),
    breaksUpTo: rollsThatBreak(match).at(-1) ?? 0,
  }
}
