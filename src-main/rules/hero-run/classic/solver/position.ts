import { z } from 'zod'
import type { Position } from '#shared/hero-run/coach'
import { faultInRectangle } from '../../checks'
import { dieColour, listOf, rectangle } from '../../fields'
import { SIDES } from '../../scoring'

const MOST = 200

/** The `position` of a file for `advise`. */
export const position: z.ZodType<Position> = z.object({
  dice: listOf(z.object({ colour: dieColour, value: z.int().min(1).max(SIDES) }), MOST),
  rectangles: listOf(
    rectangle.superRefine((each, context) => {
      const fault = faultInRectangle(each)
      if (fault) context.addIssue(fault)
    }),
    MOST,
  ),
})
