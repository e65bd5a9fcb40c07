/** Sorts rows by a measure, highest first. Equal rows keep their order and share a rank: 1, 2, 2, 4. */
export function ranked<Row>(
  rows: readonly Row[],
  measure: (row: Row) => number,
): (Row & { rank: number })[] {
  const sorted = rows.toSorted((a, b) => measure(b) - measure(a))
  let rank = 1
  return sorted.map((row, index) => {
    if (index > 0 && measure(row) !== measure(sorted[index - 1]!)) rank = index + 1
    return { ...row, rank }
  })
}
