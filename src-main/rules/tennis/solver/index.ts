import type { OnProgress } from '#shared/progress'
import type { Advice, WinChance } from '#shared/tennis/coach'
import { adviseHeld, isCertain } from '../held/advise'
import { toPlay, type Match } from '../match'
import { sideOf } from '../score'
import { isExact, modelFor } from './choose-model'
import { weighStrokes } from './weigh'

export { solvingAhead } from './choose-model'

/** Every stroke on offer, best first. `onProgress` is called only if there are tables to solve. */
export function advise(match: Match, onProgress?: OnProgress): Advice {
  if (match.score.winner !== null) return { exact: true, moves: [] }
  if (match.held) return adviseHeld(match)
  return { exact: isExact(match), moves: weighStrokes(match, modelFor(match, onProgress)) }
}

/** Side 0's chance of winning the match if everyone plays their best from here. */
export function winChance(match: Match, onProgress?: OnProgress): WinChance {
  return chanceFrom(match, advise(match, onProgress))
}

/** The same, for a caller that already has the advice. */
export function chanceFrom(match: Match, { exact, moves }: Advice): WinChance {
  const seat = toPlay(match)
  if (seat === null) return { exact, chance: match.score.winner === 0 ? 1 : 0 }
  const { win } = moves[0]!
  return {
    exact: exact || (match.held !== null && isCertain(win)),
    chance: sideOf(seat) === 0 ? win : 1 - win,
  }
}
