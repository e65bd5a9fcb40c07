import type { Advice } from '#shared/tennis/coach'
import type { Stroke } from '#shared/tennis/types'
import { ballFrom, toPlay, type Match } from '../match'
import { habitualIn, type KnownHabits } from '../reply'
import { paceFaced, rollNeeded } from '../roll'
import { otherSide, receiverOf, sideOf } from '../score'
import { isSameStroke } from '../strokes'
import { chanceOf } from './bands'
import type { Model } from './model'
import { optionsIn, type Option } from './options'

export const among = (moves: Advice['moves'], strokes: readonly Stroke[]) =>
  moves.filter(({ move }) => strokes.some((stroke) => isSameStroke(stroke, move)))

/** Side 0's chance if the player to move is held to a known habit here. */
function chanceByHabit(match: Match, model: Model, habits: KnownHabits): number | undefined {
  const habitual = habitualIn(match, habits).map(({ stroke }) => stroke)
  if (habitual.length === 0) return undefined
  const { win } = among(weighStrokes(match, model), habitual)[0]!
  return sideOf(toPlay(match)!) === 0 ? win : 1 - win
}

/** Every legal stroke of an unfinished match, best first, by the model's view of each roll. */
export function weighStrokes(
  match: Match,
  model: Model,
  habits: KnownHabits = [],
): Advice['moves'] {
  const { setup, ball } = match
  const seat = toPlay(match)!
  const { bands, rackets } = model.kits
  const faced = paceFaced(setup, ball)
  const unaimed = ball ? ball.from : receiverOf(setup, match.score)
  const outlookWith = model.outlooks(match)

  function rollsAfterSpending(spent: number) {
    return bands.map((band) => {
      const damage = match.damage[seat]! + band.damage
      const power = match.power[seat]! - spent + band.power
      const broke = damage >= rackets
      const kits = {
        power: match.power.with(seat, power),
        damage: match.damage.with(seat, broke ? 0 : damage),
      }
      const outlook = outlookWith(kits.power, kits.damage)
      return { band, broke, kits, outlook, missed: outlook.pointTo(otherSide(sideOf(seat))) }
    })
  }
  const rollsBySpent: ReturnType<typeof rollsAfterSpending>[] = []

  function winWith({ stroke, spent, pace, aim }: Option): number {
    const needs = rollNeeded(setup, seat, stroke, faced)
    const rolls = (rollsBySpent[spent] ??= rollsAfterSpending(spent))
    const to = aim ?? unaimed
    let chance = 0
    for (const { band, broke, kits, outlook, missed } of rolls) {
      const goesIn = broke ? 0 : chanceOf(band, needs)
      chance += (chanceOf(band) - goesIn) * missed
      if (goesIn === 0) continue
      const byHabit =
        habits[to] &&
        chanceByHabit({ ...match, ...kits, ball: ballFrom(match, stroke) }, model, habits)
      chance += goesIn * (byHabit ?? outlook.ballTo(to, pace))
    }
    // Rounding can take a near certainty just past it.
    return Math.min(1, Math.max(0, sideOf(seat) === 0 ? chance : 1 - chance))
  }

  return optionsIn(match)
    .map((option) => ({ move: option.stroke, win: winWith(option) }))
    .sort((a, b) => b.win - a.win)
}
