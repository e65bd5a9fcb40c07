import { DIE_COLOURS, type ByColour, type DieRoll, type PlayStep } from '#shared/hero-run/types'
import { byColour } from '../colours'
import { SIDES } from '../scoring'
import { roundsLeft, seatToMove, type Run } from '../state'
import { searchRound } from './search-round'

// The weights are estimates, in points of health, chosen on seeds other than the balance table's.
export const SCORE_WORTH = 0.06
/** The chance that a kept pip ends up blocking. */
const PIP_USE = { coloured: 0.5, black: 0.75 }
const DEATH = 50

/** The computer's play of a round under any scoring: for health first, then kept dice and score. */
export function playRound(run: Run): PlayStep[] {
  const { health, dice, storage } = seatToMove(run)
  const last = roundsLeft(run) === 0
  const carried = keptWorth(dice, storage)
  // In a last round, health is worth only what it scores.
  const healthWorth = last ? Math.max(0.1, SCORE_WORTH * (run.setup.terms?.healthScore ?? 0)) : 1
  return searchRound(run.turn!, {
    effort: 10,
    passes: 1,
    heat: [3 * healthWorth, 0.3 * healthWorth],
    worth: ({ score, damage, heal }, kept) =>
      SCORE_WORTH * score +
      healthWorth * (heal - damage) +
      // Sloped, so that the search can climb out of a fatal plan.
      (damage >= health ? -DEATH - damage : last ? 0 : carried(kept)),
  })
}

/** A die beyond the room for it is worth only its lead over the low roll that it pushes out. */
function keptWorth(dice: ByColour, storage: ByColour) {
  const rooms = byColour((colour) => storage[colour] - dice[colour])
  // By colour, and then by value: how many kept dice rank ahead of the next of that value.
  const ahead = byColour(() => new Int32Array(SIDES + 1))
  return (kept: readonly DieRoll[]) => {
    for (const colour of DIE_COLOURS) ahead[colour].fill(0)
    for (const { colour, value } of kept)
      for (let lower = 1; lower < value; lower++) ahead[colour][lower]!++
    let worth = 0
    for (const { colour, value } of kept) {
      const fits = ahead[colour][value]!++ < rooms[colour]
      const pips = fits ? value : Math.max(0, value - SIDES / 2)
      worth += pips * (colour === 'black' ? PIP_USE.black : PIP_USE.coloured)
    }
    return worth
  }
}
