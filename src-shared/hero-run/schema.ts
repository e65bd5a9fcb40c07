import { z } from 'zod'
import { EDITIONS, MOST_RANK, type RunMove } from './types'

const index = z.int().min(0)
const picks = z.array(index).max(2).readonly()
const yes = z.literal(true)

export const edition = z.literal(EDITIONS)
export const rank = z.int().min(1).max(MOST_RANK)

/** The shape of a move. Whether it is legal is for the rules to say. */
export const runMove: z.ZodType<RunMove, RunMove> = z.union([
  z.strictObject({ place: index, on: index }),
  z.strictObject({ bucket: z.tuple([index, index]).readonly() }),
  z.strictObject({ takeBack: index }),
  z.strictObject({ shift: index, to: index }),
  z.strictObject({ fill: index }),
  z.strictObject({ power: z.strictObject({ dice: picks, on: picks }) }),
  z.strictObject({ undo: yes }),
  z.strictObject({ redo: yes }),
  z.strictObject({ reset: yes }),
  z.strictObject({ end: yes }),
  z.strictObject({ reward: index, replace: index.optional() }),
  z.strictObject({ path: index }),
  z.strictObject({ abandon: index }),
])
