import { canonicalRules, type GameLog } from './played'

/** By insertion: for so few, `sort` takes several times as long, and an import sorts millions. */
function sortedKeys(value: object): string[] {
  const keys = Object.keys(value)
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next]!
    let at = next
    for (; at > 0 && keys[at - 1]! > key; at--) keys[at] = keys[at - 1]!
    keys[at] = key
  }
  return keys
}

function withKeysSorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(withKeysSorted)
  const sorted: Record<string, unknown> = {}
  for (const key of sortedKeys(value)) sorted[key] = withKeysSorted(value[key as never])
  return sorted
}

/** What was played, whoever played it and however its keys were ordered. Its hash is stored. */
export const contentOf = (log: GameLog) =>
  JSON.stringify(
    withKeysSorted([log.kind, log.setup.players.length, canonicalRules(log), log.entries]),
  )

/** Whether one content has another's rules, and all of its moves before any of its own. */
export const beginsWith = (content: string, start: string) =>
  content.startsWith(start.slice(0, -']]'.length))
