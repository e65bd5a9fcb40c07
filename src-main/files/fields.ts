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

/** A file can hold millions of moves, and a compiled schema reads them several times as fast. */
const compiled = new WeakMap<z.ZodType, z.ZodType>()

function compile<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema))
  return compiled.get(schema) as z.ZodType<Value>
}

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

/** Reads part of a file, or says in plain words which field is wrong. `name` is the part's own. */
export function readFields<Value>(schema: z.ZodType<Value>, input: unknown, name?: string): Value {
  const read = compile(schema).safeParse(input)
  if (read.success) return read.data
  // Dropping nulls and keeping the offending value are too slow for every reading.
  const again = schema.safeParse(withoutNulls(input), { reportInput: true })
  if (again.success) return again.data
  const issue = again.error.issues[0]!
  const path = [name, ...issue.path].filter((part) => part !== undefined).join('.')
  throw badFile(complaint(issue, path ? `"${path}"` : 'it'))
}

function complaint(issue: z.core.$ZodIssue, field: string): string {
  const given =
    typeof issue.input === 'object' && issue.input
      ? ''
      : `, not ${JSON.stringify(issue.input)?.slice(0, 40)}`
  switch (issue.code) {
    case 'custom':
      return issue.message.startsWith('must') ? `${field} ${issue.message}` : issue.message
    case 'invalid_type':
      return issue.input === undefined
        ? `${field} is missing`
        : `${field} must be ${KINDS[issue.expected] ?? issue.expected}${given}`
    case 'invalid_value':
      return issue.input === undefined
        ? `${field} is missing`
        : `${field} must be ${issue.values.join(' or ')}${given}`
    case 'too_big':
      return `${field} is too ${typeof issue.input === 'number' ? 'large' : 'long'}: the most is ${issue.maximum}`
    case 'too_small':
      return `${field} is too ${typeof issue.input === 'number' ? 'small' : 'short'}: the least is ${issue.minimum}`
    default:
      return `${field} is not valid${given}`
  }
}
