import type { Stroke } from '#shared/tennis/types'
import type { StrokeOption } from '#shared/tennis/view'
import { toPlay, type Match } from './match'
import { costOf, difficultyOf, paceFaced, rollNeeded } from './roll'
import { D20, rulebookOf } from './rule-sets'

/** The natural rolls that would break the racket of the player to move. */
export function rollsThatBreak(match: Match): number[] {
  const book = rulebookOf(match.setup)
  const sound = book.breakingDamage - match.damage[toPlay(match)!]!
  return D20.filter((roll) => book.damageFrom(roll) >= sound)
}

/** A legal stroke of the player to move, with its sum and its chance. */
export function optionOf(match: Match, stroke: Stroke): StrokeOption {
  const { ball, setup } = match
  const seat = toPlay(match)!
  const { effect } = rulebookOf(setup)
  const incoming = ball ? (ball.pressed ? [ball.difficulty, effect] : [ball.difficulty]) : []
  const terms = [...incoming, costOf(setup, seat, stroke)]
  const needs = rollNeeded(setup, seat, stroke, paceFaced(setup, ball))
  const breaking = rollsThatBreak(match)
  const goesIn = (roll: number) => roll >= needs && !breaking.includes(roll)
  const rolls = stroke.roll === undefined ? D20 : [stroke.roll]
  return {
    stroke,
    terms,
    capped: terms.reduce((sum, term) => sum + term) > 20,
    relief: stroke.calm ? effect : 0,
    needs,
    chance: rolls.filter(goesIn).length / rolls.length,
    passes: difficultyOf(setup, stroke),
  }
}
