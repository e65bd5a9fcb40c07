/** Where some typing leaves a roll: finished, refused, or a 1 or 2 that could go on. */
export interface Typed {
  readonly roll?: number
  readonly refused?: string
  readonly pending: string
}

/** Adds a digit. A number over 20 is refused whole, so that no part of it begins the next roll. */
export function withDigit(pending: string, digit: string): Typed {
  const text = pending + digit
  if (text === '0') return { pending: '' }
  if (text === '1' || text === '2') return { pending: text }
  if (Number(text) <= 20) return { roll: Number(text), pending: '' }
  return { refused: text, pending: '' }
}
