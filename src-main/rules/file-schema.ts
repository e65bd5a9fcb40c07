import { z } from 'zod'

export const lowerCase = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() : value

/** One of `words`, however it was capitalised. */
export function wordFrom<const Words extends readonly [string, ...string[]]>(words: Words) {
  return z.preprocess(lowerCase, z.enum(words))
}

/** An optional field. Other programs often write null for one that they leave out. */
export function absentOr<Value>(schema: z.ZodType<Value>) {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional()
}
