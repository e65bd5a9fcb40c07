import { z } from 'zod'
import type { Player } from '../club'
import { MOST_PASTED } from '../names'
import { FORMATS } from '../tennis/types'
import { id, reads, text, writes } from './call'
import { sitter } from './play'

/** It has one of the two. */
export interface ScoreReading {
  /** "Ann beat Bo 6-4". */
  readonly text?: string
  /** The score fits only from the other side, like this, so it is not plain who won. */
  readonly turned?: string
}

const side = z.array(text).min(1).max(2)
const format = z.enum(FORMATS)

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
  /** The same for a friendly. `names` are the winners' and the losers', to word it with. */
  readFriendly: reads(
    z.strictObject({ names: z.tuple([text, text]), format, score: text }),
  ).answers<ScoreReading>(),
  /** A friendly that was played away from the screen. Answers with its game's id. */
  addResult: writes(
    z.strictObject({ winners: side, losers: side, format, score: text, rated: z.boolean() }),
  ).answers<number>(),
  /** `winner` is a side, and side 0 has the even seats. */
  correctFriendly: writes(
    z.strictObject({ game: id, winner: z.int().min(0).max(1), score: text }),
  ).answers<void>(),
  addPlayers: writes(z.strictObject({ names: z.array(text).max(MOST_PASTED) })).answers<Player[]>(),
  /** As `joinEvent`, for each in order. */
  joinMany: writes(
    z.strictObject({
      event: id,
      entrants: z.array(z.array(sitter).min(1).max(2)).max(MOST_PASTED),
    }),
  ).answers<void>(),
}
