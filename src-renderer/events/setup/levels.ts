import type { Estimate, EventTerms } from '#shared/events/event'
import { LEVELS, type Level } from '#shared/tennis/coach'

/** The computers that can enter an event. */
export function levelsFor(terms: EventTerms, estimate?: Estimate): readonly Level[] {
  if (!estimate?.takesComputers) return []
  if (terms.mode === 'race') return LEVELS.slice(-1)
  return terms.dice === 'app' ? LEVELS : []
}
