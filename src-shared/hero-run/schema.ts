import { z } from 'zod'
import type { RunMove } from './types'

const index = z.int().min(0)
const yes = z.literal(true)

/** The shape of a move. Whether it is legal is for the rules to say. */
export const runMove: z.ZodType<RunMove, RunMove> = z.union([
  z.strictObject({ place: index, on: index }),
  z.strictObject({ bucket: z.tuple([index, index]).readonly() }),
  z.strictObject({ takeBack: index }),
  z.strictObject({ undo: yes }),
  z.strictObject({ redo: yes }),
  z.strictObject({ reset: yes }),
  z.strictObject({ end: yes }),
  z.strictObject({ reward: index }),
  z.strictObject({ abandon: index }),
])
