import { ok } from '#shared/result'
import type { Coach } from '../game'
import { chooseStroke } from './computer'
import { review } from './review'
import { advise, solvingAhead } from './solver'
import { habitOf, knownHabits } from './tour/editions'

export const coach: Coach<'tennis'> = {
  hint: (match, onProgress, rivals) => ok(advise(match, onProgress, knownHabits(rivals))),
  workAhead: solvingAhead,
  review: (setup, entries, onProgress, rivals) =>
    review(setup, entries, onProgress, knownHabits(rivals)),
  advice: (match) => ok(advise(match)),
  computerMoves: (match, { level, rival }, ownDice, onProgress) => [
    chooseStroke(match, { level, habit: rival && habitOf(rival) }, ownDice, onProgress),
  ],
}
