import { z } from 'zod'
import { badFile } from './bad-file'

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
}

/** More words than these are no help in a sentence. */
const MOST_LISTED = 8

/** Deeper than any field of a record. */
const MOST_DEPTH = 10

/** Other programs often write null for a field that they leave out. */
function withoutNulls(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null || depth > MOST_DEPTH) return value
  if (Array.isArray(value)) return value.map((each) => withoutNulls(each, depth + 1))
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) =>
      each === null ? [] : [[key, withoutNulls(each, depth + 1)]],
    ),
  )
}

/**
 * Gives a function that reads part of a file, or says in plain words which field is wrong.
 * `name` is the part's own.
 */
export function readerOf<Value>(schema: z.ZodType<Value>, name?: string) {
  // A file can hold millions of moves, and a compiled schema reads them several times as fast.
  let compiled: z.ZodType<Value> | undefined
  return (input: unknown): Value => {
    const read = (compiled ??= z.compile(schema)).safeParse(input)
    if (read.success) return read.data
    // Dropping nulls is too slow for every reading.
    const again = schema.safeParse(withoutNulls(input), { error: complaint })
    if (again.success) return again.data
    const { code, path, message } = again.error.issues[0]!
    // A schema's own check may have a whole sentence to say.
    if (code === 'custom' && !message.startsWith('must')) throw badFile(message)
    const field = [name, ...path].filter((part) => part !== undefined).join('.')
    throw badFile(`${field ? `"${field}"` : 'it'} ${message}`)
  }
}

/** What follows a field's name. It has words for every issue, so that zod's are never used. */
function complaint(issue: z.core.$ZodRawIssue): string {
  const kind = issue.code === 'invalid_union' && issue.discriminator
  const input: unknown = kind ? Object(issue.input)[kind as string] : issue.input
  if (input === undefined) return 'is missing'
  const shown = typeof input === 'object' && input ? '' : JSON.stringify(input).slice(0, 40)
  const must = (what: string) => `must be ${what}${shown && `, not ${shown}`}`
  const unknown = `is ${shown || 'something'}${shown && ','} which this Dice Club does not know`
  const limit = (bound: string) =>
    typeof input === 'number'
      ? must(bound)
      : `must have ${bound} ${typeof input === 'string' ? 'characters' : 'entries'}`

  if (issue.code === 'invalid_type') return must(KINDS[issue.expected] ?? 'something else')
  if (issue.code === 'invalid_value')
    return issue.values.length > MOST_LISTED ? unknown : must(issue.values.join(' or '))
  if (issue.code === 'too_big')
    return issue.origin === 'int' ? 'is too large' : limit(`at most ${issue.maximum}`)
  if (issue.code === 'too_small' && issue.origin === 'int') return 'is too small'
  if (issue.code === 'too_small')
    return input === '' ? 'is empty' : limit(`at least ${issue.minimum}`)
  if (issue.code === 'invalid_format' && issue.format === 'date')
    return must('a date such as 2026-05-31')
  return kind ? unknown : `cannot be ${shown || 'what it is'}`
}
