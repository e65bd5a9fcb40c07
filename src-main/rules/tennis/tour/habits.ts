import { SHOTS, type Ball, type Seat, type Shot } from '#shared/tennis/types'
import { thriftiest } from '../held/foresee'
import type { Match } from '../match'
import { optionOf } from '../option'
import type { Habit } from '../reply'
import { rulebookOf } from '../rule-sets'
import { inTiebreak, otherSide, serverOf, sideOf, winPoint } from '../score'
import { legalStrokes } from '../strokes'

interface Sight extends Ball {
  /** The hardest shot that is no harder than the ball, which is how a serve looks too. */
  readonly like: Shot
  /** How much power its hitter has. */
  readonly theirPower: number
  /** Whether its hitter's side served this point. */
  readonly theirServe: boolean
  readonly held: boolean
}

function sightOf({ setup, score, power, held }: Match, ball: Ball): Sight {
  const { difficulty } = rulebookOf(setup)
  const like = SHOTS.findLast((shot) => difficulty[shot] <= ball.difficulty)!
  const theirServe = sideOf(serverOf(setup, score)) === sideOf(ball.from)
  return { ...ball, like, theirPower: power[ball.from]!, theirServe, held: held !== null }
}

/** Whether the other side is one point from a game, or two from a tiebreak. */
export function isUnderPressure({ setup, score }: Match, seat: Seat): boolean {
  if (score.winner !== null) return false
  const other = otherSide(sideOf(seat))
  const next = winPoint(setup, score, other)
  if (next.prize !== 'point') return true
  return inTiebreak(setup, score) && winPoint(setup, next.score, other).prize !== 'point'
}

/** Which held die goes on a habit's shot. Left to itself, it is the lowest that lands. */
interface Manner {
  /** The lowest of all, whether it lands or not. */
  readonly careless?: boolean | 'if pressed'
  /** With Calm if need be. */
  readonly calms?: boolean
}

/** The habit of answering some balls with a set shot, however unwise. A rolled one uses no power. */
export const answers =
  (
    shotFor: (ball: Sight) => Shot | false,
    { careless = false, calms = false }: Manner = {},
  ): Habit =>
  (match) => {
    const { ball, held } = match
    const shot = ball && shotFor(sightOf(match, ball))
    if (!shot) return []
    const strokes = legalStrokes(match).filter((stroke) => 'shot' in stroke && stroke.shot === shot)
    const plain = strokes.filter(({ calm, press }) => !calm && !press)
    if (!held) return plain.map((stroke) => optionOf(match, stroke))

    const hand = held[ball.to]!
    return plain.map((stroke) => {
      if (careless === 'if pressed' ? ball.pressed : careless)
        return optionOf(match, { ...stroke, roll: hand[0]! })
      const ways = calms ? strokes.filter(({ aim }) => aim === stroke.aim) : [stroke]
      return thriftiest(
        ways.flatMap((way) => hand.map((roll) => optionOf(match, { ...way, roll }))),
      )
    })
  }
