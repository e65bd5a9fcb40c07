/** Where some typing leaves a roll: finished, refused, or a 1 or 2 that could go on. */
export interface Typed {
  readonly roll?: number
  readonly refused?: string
  readonly pending: string
}

/** Adds a digit. A leftover that cannot begin a roll with it gives way, and spoils nothing. */
export function withDigit(pending: string, digit: string): Typed {
  const text = pending + digit
  if (text === '0') return { pending: '' }
  if (text === '1' || text === '2') return { pending: text }
  if (Number(text) <= 20) return { roll: Number(text), pending: '' }
  return digit === '1' || digit === '2' ? { pending: digit } : { refused: text, pending: '' }
}
