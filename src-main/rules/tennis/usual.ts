import { must } from '#shared/result'
import type { Seat, Stroke, StrokeCue, TennisCue } from '#shared/tennis/types'
import { strokeName } from '#shared/tennis/words'
import { thriftiest } from './held/foresee'
import { replay, startMatch, toPlay, type Match } from './match'
import { optionOf } from './option'
import { replyTo, type KnownHabits } from './reply'
import { costOf, difficultyOf } from './roll'
import { otherSide, sideOf } from './score'
import { offeredStrokes, plainStrokes } from './strokes'

/** The stroke on offer to the player to move. `cues` is everything that has happened so far. */
export function usualStroke(
  match: Match,
  cues: readonly TennisCue[],
  habits: KnownHabits = [],
): Stroke {
  const past = cues.filter((cue) => cue.type === 'stroke')
  const aim = fairAim(match, past)
  if (!match.held) return bettered(match, likedStroke(match, past, habits), aim, habits)
  // A higher die is never simply better, since it is then gone.
  const aimed = offeredStrokes(match).filter((stroke) => stroke.aim === aim)
  return thriftiest(aimed.map((stroke) => optionOf(match, stroke))).stroke
}

/** The opponent who has gone longest without hitting, on a stroke that is aimed. */
function fairAim(match: Match, past: readonly StrokeCue[]): Seat | undefined {
  if (!match.ball || match.setup.players.length !== 4) return undefined
  const first = otherSide(sideOf(match.ball.to))
  const lastHit = (seat: Seat) => past.findLastIndex((cue) => cue.seat === seat)
  return lastHit(first) <= lastHit(first + 2) ? first : first + 2
}

/** A player's liking as of one of their strokes, with the match after it. */
interface Liking {
  readonly liked: Stroke
  readonly then: Match
  /** Which seats' habits it reckoned with. */
  readonly known: string
}

/** Only a memo, so that a long match is not replayed for every stroke. It changes no answer. */
const likings = new WeakMap<StrokeCue, Liking>()

/**
 * The serve or shot that the player last chose over the one on offer, or else their style's own.
 * Taking the offer is no choice: a Dropshot offered when everything needs 20 must not stick.
 */
function likedStroke(match: Match, past: readonly StrokeCue[], habits: KnownHabits): Stroke {
  const seat = toPlay(match)!
  const isAlike = (cue: StrokeCue) => cue.seat === seat && 'shot' in cue.stroke === !!match.ball
  const last = past.findLastIndex(isAlike)
  if (last === -1) return favourite(match, seat)

  const known = habits.map(Boolean).join()
  const from = past.findLastIndex((cue) => isAlike(cue) && likings.get(cue)?.known === known)
  let { liked, then } = likings.get(past[from]!) ?? {
    liked: favourite(match, seat),
    then: startMatch(match.setup),
  }
  for (const cue of past.slice(from + 1, last + 1)) {
    const { stroke } = cue
    const differs = (other: Stroke) => strokeName(other) !== strokeName(stroke)
    if (isAlike(cue) && differs(liked) && differs(bettered(then, liked, stroke.aim, habits))) {
      liked = 'serve' in stroke ? { serve: stroke.serve } : { shot: stroke.shot }
    }
    then = must(replay(then, stroke)).state
  }
  likings.delete(past[from]!)
  likings.set(past[last]!, { liked, then, known })
  return liked
}

/** The easiest of the strokes on which a seat's style saves the most. */
function favourite({ setup, ball }: Match, seat: Seat): Stroke {
  const saving = (stroke: Stroke) => difficultyOf(setup, stroke) - costOf(setup, seat, stroke)
  return plainStrokes(setup, !ball).toSorted((a, b) => saving(b) - saving(a))[0]!
}

/** Of the strokes that are at least as safe as the liked one, the hardest to return. */
function bettered(match: Match, liked: Stroke, aim: Seat | undefined, habits: KnownHabits): Stroke {
  const aimed = (stroke: Stroke) => optionOf(match, aim === undefined ? stroke : { ...stroke, aim })
  const { chance } = aimed(liked)
  return plainStrokes(match.setup, !match.ball)
    .map(aimed)
    .filter((option) => option.chance >= chance)
    .map((option) => ({ ...option, least: replyTo(match, option.stroke, habits).least }))
    .sort((a, b) => b.least - a.least || b.chance - a.chance || b.passes - a.passes)[0]!.stroke
}
