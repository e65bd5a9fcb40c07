import type { Player } from '#shared/club'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'

type Known = Pick<Player, 'id' | 'name' | 'retired'>

/**
 * A list of entrants, brought up to date with the club. It holds names, and one that is out of date
 * would make a new player. Whoever has been merged away or has retired is dropped, and named.
 */
export function followPlayers(
  entrants: readonly (readonly Sitter[])[],
  before: readonly Known[],
  now: readonly Known[],
) {
  const dropped: string[] = []
  const seen = new Set<string>()

  function follow(sitter: Sitter): Sitter[] {
    if (sitter.kind !== 'player') return [sitter]
    const was = before.find(({ name }) => nameKey(name) === nameKey(sitter.name))
    const is = was && now.find(({ id }) => id === was.id)
    if (was && (!is || (is.retired && !was.retired))) {
      dropped.push(was.name)
      return []
    }
    const name = is && is.name !== was.name ? is.name : sitter.name
    if (seen.has(nameKey(name))) return []
    seen.add(nameKey(name))
    return [{ kind: 'player', name }]
  }

  const kept = entrants.map((members) => members.flatMap(follow))
  return { entrants: kept.filter(({ length }) => length > 0), dropped }
}
