import { z } from 'zod'

export interface Call<Schema extends z.ZodType = z.ZodType, Answer = unknown> {
  readonly input: Schema
  /** Calls that may write take turns; those that only read go straight through. */
  readonly writes: boolean
  /** Never set: it carries the answer's type. */
  readonly answer?: () => Answer
}

function define(writes: boolean) {
  return <Schema extends z.ZodType>(input: Schema) => ({
    answers: <Answer>(): Call<Schema, Answer> => ({ input, writes }),
  })
}

export const reads = define(false)
export const writes = define(true)

export const nothing = z.void()
export const id = z.int().positive()
export const seat = z.int().min(0).max(3)
/** Any text of a sane size. What makes a good name or seed is told in a refusal of its own. */
export const text = z.string().max(10_000)
/** From 1970 to 9998. */
export const day = z.iso.date().regex(/^(?!9999)(19[7-9]|[2-9])/)
