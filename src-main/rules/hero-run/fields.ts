import { z } from 'zod'
import { COLOURS, DIE_COLOURS } from '#shared/hero-run/types'
import { wordFrom } from '../file-schema'

// The parts that records and positions share, as forgiving as files saved by hand need.

export const colour = wordFrom(COLOURS)
export const dieColour = wordFrom(DIE_COLOURS)
export const rectangle = z.object({ colour, size: z.int(), target: z.int() })

/** The length is checked first, so that a huge list is refused without being read. */
export const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .custom((value) => !Array.isArray(value) || value.length <= most, {
      error: `must have at most ${most} entries`,
    })
    .pipe(z.array(item))

export const lowerCaseKeys = (value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key.toLowerCase(), each]))
    : value
