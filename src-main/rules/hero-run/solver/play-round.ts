import type { ByColour, PlayStep } from '#shared/hero-run/types'
import { byColour } from '../colours'
import { SIDES } from '../scoring'
import { roundsLeft, seatToMove, type Run } from '../state'
import { keepingFor, worthOfKept, type Keeping } from './keeping'
import { searchRound, type Aim } from './search-round'

// The weights are estimates, in points of health, chosen on seeds other than the balance table's.
export const SCORE_WORTH = 0.06
/** The chance that a kept pip ends up blocking. */
const PIP_USE = { coloured: 0.5, black: 0.75 }
const DEATH = 50

/**
 * How hard the computer searches, with the heat in points of health. It decides par, and how a
 * stored race goes on, so each edition keeps the one that it was released with.
 */
export type Budget = Pick<Aim, 'effort' | 'heat'>

/** The computer's play of a round under any scoring: for health first, then kept dice and score. */
export function playRound(run: Run, { effort, heat: [hot, cold] }: Budget): PlayStep[] {
  const { health, dice, storage } = seatToMove(run)
  const last = roundsLeft(run) === 0
  const carried = worthOfKept(
    run.turn!.coming ? keepingFor(run.turn!) : usualKeeping(dice, storage),
  )
  // In a last round, health is worth only what it scores.
  const healthWorth = last ? Math.max(0.1, SCORE_WORTH * (run.setup.terms?.healthScore ?? 0)) : 1
  return searchRound(run.turn!, {
    effort,
    passes: 1,
    heat: [hot * healthWorth, cold * healthWorth],
    worth: ({ score, damage, heal }, kept) =>
      SCORE_WORTH * score +
      healthWorth * (heal - damage) +
      // Sloped, so that the search can climb out of a fatal plan.
      (damage >= health ? -DEATH - damage : last ? 0 : carried(kept)),
  })
}

/** A die beyond the room for it is worth only its lead over the low roll that it pushes out. */
function usualKeeping(dice: ByColour, storage: ByColour): Keeping {
  const rooms = byColour((colour) => storage[colour] - dice[colour])
  return ({ colour, value }, ahead) =>
    (ahead < rooms[colour] ? value : Math.max(0, value - SIDES / 2)) *
    (colour === 'black' ? PIP_USE.black : PIP_USE.coloured)
}
