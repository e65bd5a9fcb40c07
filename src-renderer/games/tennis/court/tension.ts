import type { TennisView } from '#shared/tennis/view'

const TENSIONS = { break: 1, set: 2, match: 3 }

/** How much hangs on the point in play: 0 for an ordinary one, and 3 for a match point. */
export const tensionOf = ({ call }: Pick<TennisView, 'call'>) =>
  call?.stakes ? TENSIONS[call.stakes] : 0

/** How long the die hangs on its edge, and how long a point is left to sink in, in milliseconds. */
export const pausesAt = (tension: number) => ({ die: 170 * tension, point: 220 + 260 * tension })
