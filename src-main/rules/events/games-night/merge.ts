import type { Pairing } from '#shared/events/games-night'
import type { EntrantId, MatchResult, Merged } from '#shared/events/types'
import { withEntrants } from '../sides'
import { plays, type Night } from './night'

const ownId = (night: Night, entrant: EntrantId): EntrantId =>
  night.merged.has(entrant) ? ownId(night, night.merged.get(entrant)!) : entrant

/** A finished match, credited to the entrants that its players have become. */
export function credited<Match extends Pairing & { readonly result: MatchResult | null }>(
  night: Night,
  match: Match,
): Match {
  const sides = withEntrants(match.sides, (entrant) => ownId(night, entrant))
  // Nobody gains by a walkover that had both their names in it.
  const fair = new Set(sides.flat()).size === sides.flat().length
  const result = match.result && { ...match.result, winner: ownId(night, match.result.winner) }
  return { ...match, sides, result: fair || match.by === 'final' ? result : null }
}

/** One row of the table takes over the other's matches and calls. The rota mends those to come. */
export function merge(night: Night, { entrant, into }: Merged): void {
  const [spare, kept] = [night.people.get(entrant), night.people.get(into!)]
  if (!spare || !kept) return
  night.merged.set(entrant, kept.entrant)
  kept.turns += night.closed.filter((match) => match.result && plays(match, entrant)).length
  if (spare.presence === 'here' || kept.presence === 'gone') kept.presence = spare.presence
  spare.presence = 'gone'
  night.closed.forEach((match, index) => (night.closed[index] = credited(night, match)))
  night.final &&= credited(night, night.final)

  for (const [match, calls] of night.backing) {
    const sides = withEntrants(night.drawn.get(match)!.sides, (one) => ownId(night, one))
    // Of two calls on one match, the first stands. A player has none on their own match.
    const own = new Map<EntrantId, EntrantId>()
    for (const [one, backed] of calls) {
      const backer = ownId(night, one)
      if (!own.has(backer) && !sides.flat().includes(backer)) own.set(backer, ownId(night, backed))
    }
    night.backing.set(match, own)
  }
}
