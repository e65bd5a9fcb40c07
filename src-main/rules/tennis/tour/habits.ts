import { SHOTS, type Ball, type Shot } from '#shared/tennis/types'
import type { Habit } from '../computer'
import { thriftiest } from '../held/foresee'
import type { Match } from '../match'
import { optionOf } from '../option'
import { rulebookOf } from '../rule-sets'
import { legalStrokes } from '../strokes'

interface Sight extends Ball {
  /** The hardest shot that is no harder than the ball, which is how a serve looks too. */
  readonly like: Shot
  /** How much power its hitter holds. */
  readonly theirPower: number
}

function sightOf({ setup, power }: Match, ball: Ball): Sight {
  const { difficulty } = rulebookOf(setup)
  const like = SHOTS.findLast((shot) => difficulty[shot] <= ball.difficulty)!
  return { ...ball, like, theirPower: power[ball.from]! }
}

/**
 * The habit of answering some balls with a set shot and no power, however unwise. With held dice it
 * takes the lowest die that lands the shot, or if `careless` the lowest of all.
 */
export const answers =
  (shotFor: (ball: Sight) => Shot | false, { careless = false } = {}): Habit =>
  (_, match) => {
    const { ball, held } = match
    const shot = ball && shotFor(sightOf(match, ball))
    if (!shot) return []
    const dice = held?.[ball.to]!.slice(0, careless ? 1 : undefined)
    return legalStrokes(match)
      .filter((stroke) => 'shot' in stroke && stroke.shot === shot && !stroke.calm && !stroke.press)
      .map((stroke) =>
        dice
          ? thriftiest(dice.map((roll) => optionOf(match, { ...stroke, roll })))
          : optionOf(match, stroke),
      )
  }
