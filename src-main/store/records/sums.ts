import type { Store } from '../store'

/** `sql` adds `amounts` to the row with the `key`, and takes both in that order. */
export type Sums = (sql: string, key: readonly (string | number)[], amounts: number[]) => void

const MOST_WAITING = 20_000

export const sumsIn =
  (store: Store): Sums =>
  (sql, key, amounts) =>
    store.run(sql, key, amounts)

/** For many games at once: what `work` adds to a row is written together, by the time it returns. */
export function summing<Answer>(store: Store, work: (sums: Sums) => Answer): Answer {
  const waiting = new Map<string, Map<string, { key: Parameters<Sums>[1]; amounts: number[] }>>()

  function write(sql: string): void {
    for (const { key, amounts } of waiting.get(sql)!.values()) store.run(sql, key, amounts)
    waiting.delete(sql)
  }

  const answer = work((sql, key, amounts) => {
    if (!waiting.has(sql)) waiting.set(sql, new Map())
    const rows = waiting.get(sql)!
    const name = key.join()
    const row = rows.get(name)
    if (row) amounts.forEach((amount, index) => (row.amounts[index]! += amount))
    else rows.set(name, { key, amounts })
    if (rows.size >= MOST_WAITING) write(sql)
  })
  for (const sql of waiting.keys()) write(sql)
  return answer
}
