import { z } from 'zod'
import type { Player } from '../club'
import { MOST_PASTED } from '../names'
import { id, reads, text, writes } from './call'
import { sitter } from './play'

/** It has one of the two. */
export interface ScoreReading {
  /** "Ann beat Bo 6-4". */
  readonly text?: string
  /** The score fits only from the other side, like this, so it is not plain who won. */
  readonly turned?: string
}

/** For what an organiser types and pastes. Of a list, all are added or none is. */
export const typingCalls = {
  /** What `typeResult` or `correctResult` would record, or their refusal of the score. */
  readScore: reads(
    z.strictObject({
      event: id,
      of: z.union([z.strictObject({ fixture: z.int().min(0) }), z.strictObject({ result: id })]),
      winner: id,
      score: text,
    }),
  ).answers<ScoreReading>(),
  addPlayers: writes(z.strictObject({ names: z.array(text).max(MOST_PASTED) })).answers<Player[]>(),
  /** As `joinEvent`, for each in order. */
  joinMany: writes(
    z.strictObject({
      event: id,
      entrants: z.array(z.array(sitter).min(1).max(2)).max(MOST_PASTED),
    }),
  ).answers<void>(),
}
