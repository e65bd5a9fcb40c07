import { ok } from '#shared/result'
import type { Coach } from '../game'
import { chooseStroke } from './computer'
import { review } from './review'
import { advise, solvingAhead } from './solver'

export const coach: Coach<'tennis'> = {
  hint: (match, onProgress) => ok(advise(match, onProgress)),
  workAhead: solvingAhead,
  review,
  advice: (match) => ok(advise(match)),
  computerMoves: (match, level, ownDice, onProgress) => [
    chooseStroke(match, { level }, ownDice, onProgress),
  ],
}
