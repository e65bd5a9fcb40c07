import type { z } from 'zod'

/** For input that no slip of a player's can give. */
export const UNUSABLE = 'Dice Club could not use that, so nothing was changed'

const TYPED: Record<string, string> = { name: 'name', names: 'name', score: 'score', seed: 'seed' }

/** What a player is told of input that a call's schema has refused. */
export function inPlainWords(issue: z.core.$ZodIssue): string {
  const field = String(issue.path.findLast((part) => typeof part === 'string'))
  switch (issue.code) {
    case 'too_big': {
      if (issue.origin === 'string') return `That ${TYPED[field] ?? 'text'} is far too long`
      const what = issue.origin === 'array' ? 'list is too long' : 'number is too large'
      return `That ${what}: the most is ${issue.maximum.toLocaleString('en')}`
    }
    case 'too_small':
      return issue.origin === 'number'
        ? `That number is too small: the least is ${issue.minimum}`
        : UNUSABLE
    case 'invalid_type':
      return ['int', 'number'].includes(issue.expected) ? 'That must be a whole number' : UNUSABLE
    case 'invalid_format':
      // A day is the only text that the contract gives a form.
      return 'That must be a real date, from 1970 on'
    default:
      return UNUSABLE
  }
}
