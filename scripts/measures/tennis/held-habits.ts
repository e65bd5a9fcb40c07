import type { StrokeOption } from '#shared/tennis/view'
import { foresee, lands, thriftiest } from '../../../src-main/rules/tennis/held/foresee'
import { toPlay, type Match } from '../../../src-main/rules/tennis/match'
import { optionOf } from '../../../src-main/rules/tennis/option'
import { offeredStrokes } from '../../../src-main/rules/tennis/strokes'
import type { Player } from './play'

/** In doubles every habit aims at the opponent whose best die is lower. */
function optionsIn(match: Match): StrokeOption[] {
  const rival = 1 - (toPlay(match)! % 2)
  const weaker =
    match.held![rival]!.at(-1)! > (match.held![rival + 2]?.at(-1) ?? 20) ? rival + 2 : rival
  return offeredStrokes(match)
    .filter(({ aim = weaker }) => aim === weaker)
    .map((stroke) => optionOf(match, stroke))
}

/** Plays its favourite of the options that land, or else the lowest die, with Calm if that saves it. */
const habit =
  (favourite: (landing: StrokeOption[], match: Match) => StrokeOption | undefined): Player =>
  (match) => {
    const options = optionsIn(match)
    return (favourite(options.filter(lands), match) ?? thriftiest(options)).stroke
  }

export const LOWEST_THAT_LANDS = habit(() => undefined)

/** Rules of thumb. If one held its own against the search, there would be nothing to decide. */
export const HABITS: Record<string, Player> = {
  'The highest die': habit((landing) =>
    landing.findLast(({ stroke }) => !stroke.calm && !stroke.press),
  ),
  'The lowest that lands, always pressed': habit((landing) =>
    landing.find(({ stroke }) => stroke.press && !stroke.calm),
  ),
  'The cheapest winner, or else the lowest': habit((landing, match) => {
    const winners = landing.filter(({ stroke }) => foresee(match, stroke).reply!.reach === 'none')
    return winners.length > 0 ? thriftiest(winners) : undefined
  }),
}
