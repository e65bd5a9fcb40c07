import type { Ball, Seat, Stroke, TennisSetup } from '#shared/tennis/types'
import { rulebookOf } from './rule-sets'

/** The difficulty that a stroke passes on, whatever it cost to hit. */
export function difficultyOf(setup: TennisSetup, stroke: Stroke): number {
  return 'serve' in stroke ? stroke.serve : rulebookOf(setup).difficulty[stroke.shot]
}

/** What a stroke adds to the next roll. A returner need not know how much of it is Press. */
export const paceOf = (setup: TennisSetup, stroke: Stroke) =>
  difficultyOf(setup, stroke) + (stroke.press ? rulebookOf(setup).effect : 0)

/** The pace of the ball coming in: nothing, for a serve. */
export const paceFaced = (setup: TennisSetup, ball: Ball | null) =>
  ball ? ball.difficulty + (ball.pressed ? rulebookOf(setup).effect : 0) : 0

/** What a stroke adds to its own player's roll. */
export function costOf(setup: TennisSetup, seat: Seat, stroke: Stroke): number {
  const style = setup.styles?.[seat]
  if ('shot' in stroke) return style?.costs[stroke.shot] ?? difficultyOf(setup, stroke)
  return Math.max(rulebookOf(setup).serves[0]!, stroke.serve - (style?.serveDiscount ?? 0))
}

export function rollNeeded(
  setup: TennisSetup,
  seat: Seat,
  stroke: Stroke,
  pace: number,
  calm = stroke.calm,
): number {
  const relief = calm ? rulebookOf(setup).effect : 0
  return Math.max(2, Math.min(20, pace + costOf(setup, seat, stroke)) - relief)
}

export const powerSpent = (stroke: Stroke) => (stroke.calm ? 1 : 0) + (stroke.press ? 1 : 0)
