import { ok } from '#shared/result'
import type { Coach } from '../game'
import { chooseStroke } from './computer'
import { review } from './review'
import { advise, solvingAhead } from './solver'
import { RIVALS } from './tour/rivals'

export const coach: Coach<'tennis'> = {
  hint: (match, onProgress) => ok(advise(match, onProgress)),
  workAhead: solvingAhead,
  review,
  advice: (match) => ok(advise(match)),
  computerMoves: (match, { level, rival }, ownDice, onProgress) => [
    chooseStroke(match, { level, habit: rival && RIVALS[rival].habit }, ownDice, onProgress),
  ],
}
