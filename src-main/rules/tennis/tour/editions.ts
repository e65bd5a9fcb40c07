import type { RivalId, RivalNotes, SeatedRivals } from '#shared/tennis/tour'
import { toPlay, type Match } from '../match'
import type { Habit, KnownHabits } from '../reply'
import { FIRST_EDITION } from './first-edition'
import { isUnderPressure } from './habits'
import { QUIRKS } from './quirks'
import type { Quirks } from './rival'

/** The edition of the rivals that a new match meets. */
export const TOUR_EDITION = 2

export function quirksOf(id: RivalId, edition = 1): Quirks {
  const first = edition === 1 && FIRST_EDITION[id]
  if (!first) return QUIRKS[id]
  const { habit: strokes, note, counter } = first
  return { habit: strokes && { ...QUIRKS[id].habit!, strokes, note }, counter }
}

export function notesOn(id: RivalId, edition: number): RivalNotes {
  const { habit, tell, counter } = quirksOf(id, edition)
  return { habit: habit?.note ?? null, tell: tell?.note ?? null, counter }
}

/** The quirk that decides the stroke of a rival who is to move, if one does. */
export function quirkIn(match: Match, id: RivalId) {
  const { habit, tell } = quirksOf(id, match.setup.tourEdition)
  for (const quirk of isUnderPressure(match, toPlay(match)!) ? [habit, tell] : [habit]) {
    const options = quirk?.strokes(match)
    if (quirk && options?.length) return { quirk, options }
  }
  return undefined
}

/** A rival's habit and tell together. */
export const habitOf =
  (id: RivalId): Habit =>
  (match) =>
    quirkIn(match, id)?.options ?? []

export const knownHabits = (rivals: SeatedRivals = []): KnownHabits =>
  rivals.map((rival) => (rival?.known ? habitOf(rival.id) : undefined))
