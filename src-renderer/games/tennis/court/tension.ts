import type { TennisView } from '#shared/tennis/view'

const TENSIONS = { break: 1, set: 2, match: 3 }

/** How much hangs on the point in play: 0 for an ordinary one, and 3 for a match point. */
export const tensionOf = ({ call }: Pick<TennisView, 'call'>) =>
  call?.stakes ? TENSIONS[call.stakes] : 0

/** From this many strokes in, a rally is one that the crowd notices. */
export const LONG_RALLY = 6

/** How far a rally has climbed, from 0 at the serve to 1 after ten strokes. */
export const heatOf = ({ rally }: Pick<TennisView, 'rally'>) => Math.min(1, rally / 10)

/** How far the court's edges close in, from 0 to 3: with the stakes, or as a rally grows. */
export const closenessOf = (board: Pick<TennisView, 'call' | 'rally'>) =>
  Math.max(tensionOf(board), 3 * heatOf(board) - 0.9)

/**
 * A stroke's timing. A rally quickens as it grows, and its end is then given longer. `tempo`
 * multiplies the die's tumble and the ball's flight, and the rest are in milliseconds.
 */
export function timingOf(board: Pick<TennisView, 'call' | 'rally'>) {
  const [tension, heat] = [tensionOf(board), heatOf(board)]
  return {
    tempo: 1 - 0.35 * heat,
    teeter: 170 * tension,
    point: 220 + Math.max(260 * tension, board.rally >= LONG_RALLY ? 450 * heat : 0),
  }
}
