import type { OnProgress } from '#shared/progress'
import type { Advice, WinChance } from '#shared/tennis/coach'
import { adviseHeld, isCertain } from '../held/advise'
import { toPlay, type Match } from '../match'
import { habitualIn, type KnownHabits } from '../reply'
import { sideOf } from '../score'
import { offeredStrokes } from '../strokes'
import { isExact, modelFor } from './choose-model'
import { weighStrokes, among } from './weigh'

export { solvingAhead } from './choose-model'

/**
 * Every stroke on offer, best first, each with the reply that a known habit gives it.
 * `onProgress` is called only if there are tables to solve.
 */
export function advise(match: Match, onProgress?: OnProgress, habits: KnownHabits = []): Advice {
  if (match.score.winner !== null) return { exact: true, moves: [] }
  if (match.held) return adviseHeld(match, offeredStrokes(match), habits)
  return {
    exact: isExact(match) && !habits.some(Boolean),
    moves: weighStrokes(match, modelFor(match, onProgress), habits),
  }
}

/** Side 0's chance of winning the match if everyone plays their best from here, but for known habits. */
export function winChance(
  match: Match,
  onProgress?: OnProgress,
  habits: KnownHabits = [],
): WinChance {
  return chanceFrom(match, advise(match, onProgress, habits), habits)
}

/** The same, for a caller that already has the advice. */
export function chanceFrom(
  match: Match,
  { exact, moves }: Advice,
  habits: KnownHabits = [],
): WinChance {
  const seat = toPlay(match)
  if (seat === null) return { exact, chance: match.score.winner === 0 ? 1 : 0 }
  const habitual = habitualIn(match, habits).map(({ stroke }) => stroke)
  // With held dice, a habit may insist on a stroke that is not on offer.
  const weighHabitual = () =>
    match.held ? adviseHeld(match, habitual).moves : among(moves, habitual)
  const { win } = (habitual.length > 0 ? weighHabitual() : moves)[0]!
  return {
    exact: exact || (match.held !== null && isCertain(win)),
    chance: sideOf(seat) === 0 ? win : 1 - win,
  }
}
