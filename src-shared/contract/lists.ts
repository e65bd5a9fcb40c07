import { z } from 'zod'
import type { Player } from '../club'
import { MOST_PASTED } from '../names'
import { id, text, writes } from './call'
import { sitter } from './play'

/** Many people at once, from a pasted list. If one is refused, none is added. */
export const listCalls = {
  addPlayers: writes(z.strictObject({ names: z.array(text).max(MOST_PASTED) })).answers<Player[]>(),
  /** As `joinEvent`, for each in order. */
  joinMany: writes(
    z.strictObject({
      event: id,
      entrants: z.array(z.array(sitter).min(1).max(2)).max(MOST_PASTED),
    }),
  ).answers<void>(),
}
