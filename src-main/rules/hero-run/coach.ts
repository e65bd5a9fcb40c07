import type { Advice } from '#shared/hero-run/coach'
import { ok, refuse } from '#shared/result'
import type { Coach } from '../game'
import { bestPlay, computerMoves, hintFor, position, reviewRun } from './solver'

const printed = ({ exact, damage, score, steps }: Advice) => ({
  exact,
  damage,
  score,
  steps,
})

export const coach: Coach<'hero-run'> = {
  hint: (run) =>
    run.phase === 'placing'
      ? ok(hintFor(run))
      : refuse(
          'round-over',
          run.phase === 'fork' ? 'The round has not begun' : 'The round is over',
        ),
  review: reviewRun,
  advice: (run) =>
    run.phase === 'placing'
      ? ok(printed(hintFor(run)))
      : refuse('bad-file', 'the run has no dice waiting to be placed'),
  adviceOnPosition: position.transform((read) => printed(bestPlay(read))),
  computerMoves: (run) => computerMoves(run),
}
