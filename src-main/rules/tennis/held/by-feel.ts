import type { Stroke } from '#shared/tennis/types'
import type { StrokeOption } from '#shared/tennis/view'
import { pick, type Dice } from '../../dice'
import type { Match } from '../match'
import { isSameStroke } from '../strokes'
import { foresee, lands, thriftiest } from './foresee'

/** Which of the dice that land a player reaches for. */
export type Favourite = 'lowest' | 'highest' | 'any'

/** A stroke chosen without a search, aimed at either opponent. `options` run from low die to high. */
export function dieByFeel(
  options: readonly StrokeOption[],
  favourite: Favourite,
  ownDice: Dice,
): Stroke {
  const { aim } = pick(ownDice, options).stroke
  const aimed = options.filter(({ stroke }) => stroke.aim === aim)
  const landing = aimed.filter((option) => lands(option) && !option.stroke.calm)
  if (favourite === 'lowest' || landing.length === 0) return thriftiest(aimed).stroke
  return (favourite === 'highest' ? landing.at(-1)! : pick(ownDice, landing)).stroke
}

/** The same stroke with Press, if that is on offer and just what puts the ball out of reach. */
export function pressedForWinner(
  match: Match,
  stroke: Stroke,
  options: readonly StrokeOption[],
): Stroke {
  const pressed = { ...stroke, press: true }
  const wins = (each: Stroke) => foresee(match, each).reply?.reach === 'none'
  const offered = options.some((option) => isSameStroke(option.stroke, pressed))
  return offered && wins(pressed) && !wins(stroke) ? pressed : stroke
}
