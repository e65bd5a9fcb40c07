import type { RivalId } from '#shared/tennis/tour'
import type { StrokeOption } from '#shared/tennis/view'
import { lands, thriftiest } from '../../../src-main/rules/tennis/held/foresee'
import { toPlay, type Match } from '../../../src-main/rules/tennis/match'
import { optionOf } from '../../../src-main/rules/tennis/option'
import { habitualAfter, type Habit } from '../../../src-main/rules/tennis/reply'
import { paceOf, powerSpent, rollNeeded } from '../../../src-main/rules/tennis/roll'
import { offeredStrokes } from '../../../src-main/rules/tennis/strokes'
import { isUnderPressure } from '../../../src-main/rules/tennis/tour/habits'
import type { Player } from './play'

/** What a rival's notes advise, beyond what the cards say. */
export interface Counter {
  /** Where they name none, every style takes its turn. */
  readonly style?: string
  /** The strokes that they leave open. */
  readonly allows?: (option: StrokeOption, match: Match) => boolean
}

/** In points. There is less to save power for once the opponent is nearly beaten. */
const priceOfPower = (match: Match) => (isUnderPressure(match, 1 - toPlay(match)!) ? 0.05 : 0.1)

/** Just under a pip of risk for each pip passed on, which picks out a style's own stroke. */
const worth = ({ passes, needs, stroke }: StrokeOption) =>
  0.9 * passes - needs - (stroke.press ? 1 : 0)

/** Roughly how often a ball that has landed goes on to win the point. */
export const winsOnceIn = (pace: number) => 0.45 + 0.035 * pace

const bestBy = (options: readonly StrokeOption[], value: (option: StrokeOption) => number) =>
  options.reduce((best, option) => (value(option) > value(best) ? option : best))

/** In singles with held dice: the opponent's best die cannot reach it. */
function isOutOfReach({ stroke }: StrokeOption, match: Match): boolean {
  const other = 1 - toPlay(match)!
  const reply = { shot: 'straight', calm: match.power[other]! > 0 } as const
  return (
    match.held![other]!.at(-1)! < rollNeeded(match.setup, other, reply, paceOf(match.setup, stroke))
  )
}

/** A sound singles player by rule of thumb. Given a `habit`, they read what the cards say of it. */
export const tourist =
  (habit?: Habit, { allows }: Counter = {}): Player =>
  (match) => {
    const offered = offeredStrokes(match).map((stroke) => optionOf(match, stroke))
    const allowed = offered.filter((option) => lands(option) && (allows?.(option, match) ?? true))
    const options = allowed.length > 0 ? allowed : offered
    const replyTo = ({ stroke }: StrokeOption) => habitualAfter(match, stroke, [habit, habit])[0]

    if (match.held) {
      const winners = allowed.filter(
        (option) => replyTo(option)?.chance === 0 || isOutOfReach(option, match),
      )
      return thriftiest(winners.length > 0 ? winners : options).stroke
    }

    function share(option: StrokeOption): number {
      const reply = replyTo(option)
      const wins = reply ? 1 - reply.chance * winsOnceIn(reply.passes) : winsOnceIn(option.passes)
      return option.chance * wins - priceOfPower(match) * powerSpent(option.stroke)
    }
    return bestBy([bestBy(options, worth), ...options.filter(replyTo)], share).stroke
  }

const spare = (match: Match, kept: number) => Math.max(0, match.power[toPlay(match)!]! - kept)

export const COUNTERS: Record<RivalId, Counter> = {
  tortoise: { style: 'baseliner' },
  chameleon: { style: 'big-server' },
  rooster: {},
  llama: { style: 'touch-player' },
  rhino: { style: 'slicer' },
  peacock: {
    allows: ({ stroke }, match) => !stroke.calm || Boolean(match.held) || spare(match, 1) > 0,
  },
  shark: { allows: ({ stroke }, match) => powerSpent(stroke) <= spare(match, match.held ? 5 : 3) },
  goat: {
    style: 'baseliner',
    // With held dice only Press sets off her tell, so power is saved from half-way.
    allows: ({ stroke }, match) =>
      !match.held ||
      match.score.points[toPlay(match)!]! < 3 ||
      isUnderPressure(match, 1 - toPlay(match)!) ||
      powerSpent(stroke) <= spare(match, 3),
  },
}
