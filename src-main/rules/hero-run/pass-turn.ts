import type { RunCue } from '#shared/hero-run/types'
import { placesOf, type Advanced, type Run } from './state'

export const phaseBefore = ({ road }: Run['rules'], round: number) =>
  road && !road.hasBoss(round) ? 'to-fork' : 'to-deal'

export function passTurn(run: Run, cues: readonly RunCue[]): Advanced {
  const { seats, lead, round, rules } = run
  // The lead comes last, so it passes to the next seat that is still playing.
  const playing = seats
    .map((_, step) => (lead + 1 + step) % seats.length)
    .filter((seat) => seats[seat]!.status === 'playing')
  const next = { ...run, offers: [], chosen: null }

  const waiting = playing.find((seat) => seats[seat]!.rounds < round)
  if (waiting !== undefined) {
    return { state: { ...next, phase: phaseBefore(rules, round), seat: waiting }, cues }
  }
  const [seat] = playing
  if (seat !== undefined) {
    const phase = phaseBefore(rules, round + 1)
    return { state: { ...next, phase, round: round + 1, seat, lead: seat, attacks: [] }, cues }
  }
  return {
    state: { ...next, phase: 'over' },
    cues: [...cues, { type: 'over', places: placesOf(run) }],
  }
}
