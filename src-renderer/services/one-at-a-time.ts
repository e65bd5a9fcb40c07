/** For a button's action: a second press while it waits does nothing, and gives null. */
export function oneAtATime<Args extends unknown[], Answer>(
  action: (...args: Args) => Promise<Answer>,
): (...args: Args) => Promise<Answer | null> {
  let waiting = false
  return async (...args) => {
    if (waiting) return null
    waiting = true
    return action(...args).finally(() => (waiting = false))
  }
}
