import type { RivalId } from '#shared/tennis/tour'
import type { Shot } from '#shared/tennis/types'
import type { StrokeOption } from '#shared/tennis/view'
import { lands, thriftiest } from '../../../src-main/rules/tennis/held/foresee'
import { toPlay, type Match } from '../../../src-main/rules/tennis/match'
import { optionOf } from '../../../src-main/rules/tennis/option'
import { paceOf, powerSpent, rollNeeded } from '../../../src-main/rules/tennis/roll'
import { offeredStrokes } from '../../../src-main/rules/tennis/strokes'
import type { Player } from './play'

type Wish = (option: StrokeOption, match: Match) => boolean

/** Just under a pip of risk for each pip passed on, which picks out a style's own stroke. */
const worth = ({ passes, needs, stroke }: StrokeOption) =>
  0.9 * passes - needs - (stroke.press ? 1 : 0)

/** In singles with held dice: it lands, and the opponent's best die cannot reach it. */
function isWinner(option: StrokeOption, match: Match): boolean {
  const other = 1 - toPlay(match)!
  const reply = { shot: 'straight', calm: match.power[other]! > 0 } as const
  const needs = rollNeeded(match.setup, other, reply, paceOf(match.setup, option.stroke))
  return lands(option) && match.held![other]!.at(-1)! < needs
}

/** A sound player by rule of thumb, who plays a stroke that they wish for whenever there is one. */
export const tourist =
  (wish?: Wish): Player =>
  (match) => {
    const offered = offeredStrokes(match).map((stroke) => optionOf(match, stroke))
    const wished = wish ? offered.filter((option) => lands(option) && wish(option, match)) : []
    const options = wished.length > 0 ? wished : offered
    if (match.held) {
      const winners = options.filter((option) => isWinner(option, match))
      return thriftiest(winners.length > 0 ? winners : options).stroke
    }
    return options.reduce((best, option) => (worth(option) > worth(best) ? option : best)).stroke
  }

const hits =
  (shot: Shot): Wish =>
  ({ stroke }) =>
    'shot' in stroke && stroke.shot === shot

/** What each rival's notes advise. Where they name no style, every style takes its turn. */
export const COUNTERS: Partial<Record<RivalId, { style?: string; wish: Wish }>> = {
  tortoise: { style: 'baseliner', wish: ({ passes }) => passes >= 5 && passes <= 7 },
  rooster: { wish: hits('straight') },
  rhino: { style: 'slicer', wish: ({ passes }) => passes === 8 || passes === 9 },
  chameleon: {
    style: 'big-server',
    wish: ({ stroke }) => 'serve' in stroke && stroke.serve === 10,
  },
  llama: { style: 'touch-player', wish: hits('dropshot') },
  peacock: { wish: ({ stroke }) => stroke.press === true },
  shark: {
    wish: ({ stroke }, match) =>
      powerSpent(stroke) <= Math.max(0, match.power[toPlay(match)!]! - (match.held ? 5 : 3)),
  },
}
