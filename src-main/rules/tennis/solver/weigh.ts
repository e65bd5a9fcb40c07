import type { Advice } from '#shared/tennis/coach'
import { toPlay, type Match } from '../match'
import { paceFaced, rollNeeded } from '../roll'
import { otherSide, receiverOf, sideOf } from '../score'
import { chanceOf } from './bands'
import type { Model } from './model'
import { optionsIn, type Option } from './options'

/** Every legal stroke of an unfinished match, best first, by the model's view of each roll. */
export function weighStrokes(match: Match, model: Model): Advice['moves'] {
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
      const outlook = outlookWith(
        match.power.with(seat, power),
        match.damage.with(seat, broke ? 0 : damage),
      )
      return { band, broke, outlook, missed: outlook.pointTo(otherSide(sideOf(seat))) }
    })
  }
  const rollsBySpent: ReturnType<typeof rollsAfterSpending>[] = []

  function winWith({ stroke, spent, pace, aim }: Option): number {
    const needs = rollNeeded(setup, seat, stroke, faced)
    const rolls = (rollsBySpent[spent] ??= rollsAfterSpending(spent))
    let chance = 0
    for (const { band, broke, outlook, missed } of rolls) {
      const goesIn = broke ? 0 : chanceOf(band, needs)
      chance += (chanceOf(band) - goesIn) * missed
      if (goesIn > 0) chance += goesIn * outlook.ballTo(aim ?? unaimed, pace)
    }
    // Rounding can take a near certainty just past it.
    return Math.min(1, Math.max(0, sideOf(seat) === 0 ? chance : 1 - chance))
  }

  return optionsIn(match)
    .map((option) => ({ move: option.stroke, win: winWith(option) }))
    .sort((a, b) => b.win - a.win)
}
