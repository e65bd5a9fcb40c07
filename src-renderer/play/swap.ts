import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'

/** The other seat that has the player just picked for `seat`, if there is one. */
export function seatTakenBy(sitters: readonly Sitter[], seat: number): number | undefined {
  const keyOf = (sitter: Sitter) => (sitter.kind === 'player' ? nameKey(sitter.name) : undefined)
  const picked = keyOf(sitters[seat]!)
  const other = sitters.findIndex((sitter, at) => at !== seat && keyOf(sitter) === picked)
  return picked === undefined || other === -1 ? undefined : other
}
