import type { RoundName } from '#shared/events/tournament'
import { idsIn, numbered, type DrawnRound } from '../tournament/draw'

const THIRD_PLACE: RoundName = { key: 'third-place', name: 'Third-place match', section: 'third' }

/** Gives the semi-finals' losers a match. It is played first, so that the final ends the event. */
export function withThirdPlace(rounds: DrawnRound[]): DrawnRound[] {
  const semiFinals = numbered(rounds).rounds.at(-2)
  if (!semiFinals) return rounds
  const [one, other] = idsIn(semiFinals).map((match) => ({ loserOf: match }))
  return rounds.toSpliced(-1, 0, { ...THIRD_PLACE, fixtures: [[one!, other!]] })
}
