import type { Player } from '#shared/club'
import { cleanName, nameKey } from '#shared/names'
import type { Line } from './readings'

export interface PreviewRow {
  /** As the club spells them, where it has them. */
  readonly people: readonly { name: string; playerId?: number }[]
  readonly note: string
  /** Whether it can be ticked, and whether it is. */
  readonly allowed: boolean
  readonly kept: boolean
}

interface Club {
  readonly called: (name: string) => Player | undefined
  /** Those who are in already. */
  readonly present: readonly string[]
}

/** What would become of each line. `ticks` has the organiser's own choices, by line. */
export function previewOf(
  lines: readonly Line[],
  ticks: ReadonlyMap<number, boolean>,
  { called, present }: Club,
): PreviewRow[] {
  const there = new Set(present.map(nameKey))
  const above = new Set<string>()

  function obstacle(name: string): string | undefined {
    if (there.has(nameKey(name))) return 'Already in'
    if (above.has(nameKey(name))) return 'Listed twice'
    const player = called(name)
    if (player) return player.retired ? 'Retired' : undefined
    const clean = cleanName(name)
    return clean.ok ? undefined : clean.message
  }

  return lines.map(({ names, heading }, index) => {
    const people = names.map((name) => ({
      name: called(name)?.name ?? name,
      playerId: called(name)?.id,
    }))
    const keys = names.map(nameKey)
    const problem =
      (names.length > 2 && 'More than a pair') ||
      (new Set(keys).size < keys.length && 'Listed twice') ||
      names.map(obstacle).find(Boolean)
    const kept = !problem && (ticks.get(index) ?? !heading)
    if (kept) for (const key of keys) above.add(key)
    const kinds = new Set(people.map(({ playerId }) => (playerId ? 'Known' : 'New')))
    const note = heading && !kept ? 'Not a name' : problem || [...kinds].join(' & ')
    return { people, note, allowed: !problem, kept }
  })
}

/** The rows that are kept, as entrants. In doubles, people listed alone are paired in order. */
export function entrantsOf(rows: readonly PreviewRow[], size: number): string[][] {
  const entrants: string[][] = []
  let waiting: string[] | undefined
  for (const { people } of rows.filter(({ kept }) => kept)) {
    const names = people.map(({ name }) => name)
    if (names.length === size) entrants.push(names)
    else if (waiting) {
      waiting.push(...names)
      waiting = undefined
    } else entrants.push((waiting = names))
  }
  return entrants
}
