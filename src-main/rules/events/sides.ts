import type { EntrantId, EventSide, Sides } from '#shared/events/types'
import type { Fixture } from './format'

/** An entrant's own side and then the other, or undefined if they are on neither. */
export function facing([one, other]: Sides, entrant: EntrantId): Sides | undefined {
  if (one.includes(entrant)) return [one, other]
  return other.includes(entrant) ? [other, one] : undefined
}

/** The entrant by whom a result or a game names a side. */
export const leadOf = (side: EventSide) => side[0]!

/** Whether a fixture is the meeting of the sides that these two name. */
export const isBetween = ({ sides }: Fixture, [one, other]: readonly [EntrantId, EntrantId]) =>
  facing(sides, one)?.[1].includes(other) ?? false

/** A match with each of its entrants called by another id. */
export const withEntrants = (sides: Sides, idOf: (entrant: EntrantId) => EntrantId): Sides => [
  sides[0].map(idOf),
  sides[1].map(idOf),
]
