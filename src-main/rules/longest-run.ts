/** The most items running that pass a test. */
export function longestRun<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let run = 0
  let longest = 0
  for (const item of items) {
    run = passes(item) ? run + 1 : 0
    longest = Math.max(longest, run)
  }
  return longest
}
