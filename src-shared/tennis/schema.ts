import { z } from 'zod'
import { DICE_SOURCES } from '../game-kinds'
import { FINAL_SETS, FORMATS, RULE_SETS, SHOTS } from './types'

const extras = {
  calm: z.boolean().optional(),
  press: z.boolean().optional(),
  aim: z.int().optional(),
  roll: z.int().optional(),
}

/** A stroke's shape. Whether it may be played is for the rules to say. */
export const stroke = z.union([
  z.strictObject({ serve: z.int(), ...extras }),
  z.strictObject({ shot: z.enum(SHOTS), ...extras }),
])

/** What can be chosen for any match: a friendly, or those of an event or a night. */
export const matchOptions = z.strictObject({
  format: z.enum(FORMATS),
  rules: z.enum(RULE_SETS),
  finalSet: z.enum(FINAL_SETS).optional(),
  held: z.boolean().optional(),
  dice: z.enum(DICE_SOURCES),
  /** Even so, an event's match with a computer in it is not. */
  rated: z.boolean(),
})

export type MatchOptions = Readonly<z.infer<typeof matchOptions>>
