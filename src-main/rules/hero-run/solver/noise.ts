/** A search's own fixed sequence of numbers below a limit: one position always gets the same plan. */
export function noise(): (limit: number) => number {
  let state = 0x2545f491
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    return ((state >>> 16) * limit) >>> 16
  }
}
