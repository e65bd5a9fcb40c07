import type { RunCue } from '#shared/hero-run/types'
import { placesOf, type Advanced, type Run } from './state'

/** Opens the round for the seat to play. */
export const begin = (run: Run): Advanced =>
  run.rules.road?.begin(run) ?? { state: { ...run, phase: 'to-deal' }, cues: [] }

/** Puts earlier cues in front of what has happened since. */
export const following = (cues: readonly RunCue[], next: Advanced): Advanced => ({
  state: next.state,
  cues: [...cues, ...next.cues],
})

export function passTurn(run: Run, cues: readonly RunCue[]): Advanced {
  const { seats, lead, round } = run
  // The lead comes last, so it passes to the next seat that is still playing.
  const playing = seats
    .map((_, step) => (lead + 1 + step) % seats.length)
    .filter((seat) => seats[seat]!.status === 'playing')
  const next = { ...run, offers: [], chosen: null, visit: null }

  const waiting = playing.find((seat) => seats[seat]!.rounds < round)
  if (waiting !== undefined) return following(cues, begin({ ...next, seat: waiting }))
  const [seat] = playing
  if (seat !== undefined)
    return following(cues, begin({ ...next, round: round + 1, seat, lead: seat, attacks: [] }))
  return {
    state: { ...next, phase: 'over' },
    cues: [...cues, { type: 'over', places: placesOf(run) }],
  }
}
