import { SHOTS, type Ball, type Shot } from '#shared/tennis/types'
import { thriftiest } from '../held/foresee'
import type { Match } from '../match'
import { optionOf } from '../option'
import type { Habit } from '../reply'
import { rulebookOf } from '../rule-sets'
import { legalStrokes } from '../strokes'

interface Sight extends Ball {
  /** The hardest shot that is no harder than the ball, which is how a serve looks too. */
  readonly like: Shot
  /** How much power its hitter has. */
  readonly theirPower: number
  readonly held: boolean
}

function sightOf({ setup, power, held }: Match, ball: Ball): Sight {
  const { difficulty } = rulebookOf(setup)
  const like = SHOTS.findLast((shot) => difficulty[shot] <= ball.difficulty)!
  return { ...ball, like, theirPower: power[ball.from]!, held: held !== null }
}

/**
 * The habit of answering some balls with a set shot and no power, however unwise. With held dice it
 * takes the lowest die that lands the shot, with Calm if need be and it `calms`,
 * or if `careless` the lowest of all.
 */
export const answers =
  (shotFor: (ball: Sight) => Shot | false, { careless = false, calms = false } = {}): Habit =>
  (_, match) => {
    const { ball, held } = match
    const shot = ball && shotFor(sightOf(match, ball))
    if (!shot) return []
    const strokes = legalStrokes(match).filter((stroke) => 'shot' in stroke && stroke.shot === shot)
    const plain = strokes.filter(({ calm, press }) => !calm && !press)
    if (!held) return plain.map((stroke) => optionOf(match, stroke))

    const hand = held[ball.to]!
    return plain.map((stroke) => {
      if (careless) return optionOf(match, { ...stroke, roll: hand[0]! })
      const ways = calms ? strokes.filter(({ aim }) => aim === stroke.aim) : [stroke]
      return thriftiest(
        ways.flatMap((way) => hand.map((roll) => optionOf(match, { ...way, roll }))),
      )
    })
  }
