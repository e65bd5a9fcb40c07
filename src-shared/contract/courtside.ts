import { z } from 'zod'
import type { Courtside } from '../events/courtside'
import { id, reads, writes } from './call'
import { game } from './play'

export const courtsideCalls = {
  /** For a night's `game`, or else for its match on court. Null in any other kind of event. */
  courtside: reads(z.strictObject({ event: id, game: id.optional() })).answers<Courtside | null>(),
  /** Someone who sits out backs the game's even seats, its odd seats, or nobody after all. */
  backSide: writes(
    game.extend({ entrant: id, side: z.literal([0, 1]).nullable() }),
  ).answers<void>(),
}
