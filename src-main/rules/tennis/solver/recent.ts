/** A cache of the `limit` values most recently asked for. */
export function recent<T>(limit: number): (key: string, make: () => T) => T {
  const kept = new Map<string, T>()
  return (key, make) => {
    const known = kept.get(key)
    kept.delete(key)
    // Making room first lets the old tables be freed while the new ones are built.
    if (kept.size >= limit) kept.delete(kept.keys().next().value!)
    const value = known ?? make()
    kept.set(key, value)
    return value
  }
}
