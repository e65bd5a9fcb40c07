import type { RunMove, RunSetup } from '#shared/hero-run/types'
import { apply, opening, startRun, type Run, type RunStep } from '../run'

/** Gives the moves for the rest of a turn's placing, or for its reward. */
export type Player = (run: Run) => readonly RunMove[]

/** Plays a whole run through the real rules, with one player in every seat. */
export function playOut(
  setup: RunSetup,
  seed: string,
  player: Player,
  onStep?: (step: RunStep) => void,
): Run {
  let step = opening(startRun(setup), seed)
  onStep?.(step)
  while (step.state.phase !== 'over') {
    for (const move of player(step.state)) {
      const played = apply(step.state, move, seed)
      if (!played.ok) throw new Error(played.message)
      step = played.value
      onStep?.(step)
    }
  }
  return step.state
}
