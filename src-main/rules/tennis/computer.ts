import type { OnProgress } from '#shared/progress'
import type { Level } from '#shared/tennis/coach'
import type { Stroke } from '#shared/tennis/types'
import type { StrokeOption } from '#shared/tennis/view'
import { pick, type Dice } from '../dice'
import { dieByFeel, pressedForWinner, type Favourite } from './held/by-feel'
import { lands } from './held/foresee'
import type { Match } from './match'
import { optionOf } from './option'
import type { Habit } from './reply'
import { advise } from './solver'
import { isSameStroke, offeredStrokes } from './strokes'

export interface Computer {
  readonly level: Level
  readonly habit?: Habit
}

/** Each number is how many turns in ten. */
interface Temper {
  /** Asks the coach. Otherwise it goes by feel, for the safest stroke. */
  readonly coached: boolean
  /** Slips: by feel to any stroke, and when coached to any of the few best. */
  readonly slips: number
  /** By feel, thinks of using Calm in the Storm. */
  readonly calms?: number
  /** By feel with held dice, the die that it slips to, and whether it sees a winner in Press. */
  readonly slipsTo?: Favourite
  readonly presses?: boolean
}

const TEMPERS: Record<Level, Record<'rolled' | 'held', Temper>> = {
  rookie: {
    rolled: { coached: false, slips: 6, calms: 3 },
    held: { coached: false, slips: 9, calms: 1, slipsTo: 'highest' },
  },
  regular: {
    rolled: { coached: false, slips: 2, calms: 8 },
    held: { coached: false, slips: 7, calms: 10, presses: true },
  },
  pro: { rolled: { coached: true, slips: 3 }, held: { coached: true, slips: 3 } },
  champion: { rolled: { coached: true, slips: 0 }, held: { coached: true, slips: 0 } },
}

const SHORTLIST = 3

/**
 * A computer player's stroke in an unfinished match. A `Match` holds no generator, and `ownDice`
 * must be one of its own, so nothing here can foresee a roll.
 */
export function chooseStroke(
  match: Match,
  { level, habit }: Computer,
  ownDice: Dice,
  onProgress?: OnProgress,
): Stroke {
  const temper = TEMPERS[level][match.held ? 'held' : 'rolled']
  const slips = temper.slips > 0 && ownDice.roll(10) <= temper.slips
  const habitual = habit?.(match) ?? []
  if (habitual.length === 1) return habitual[0]!.stroke
  if (temper.coached && !slips && habitual.length === 0) {
    return advise(match, onProgress).moves[0]!.move
  }

  const offered = offeredStrokes(match).map((stroke) => optionOf(match, stroke))
  const liked = unlessNone(habitual, offered)
  // Nobody slips so far as to throw away a point with a die in plain sight that would land.
  const options = slips ? unlessNone(liked.filter(lands), liked) : liked

  if (temper.coached) {
    const ranked = advise(match, onProgress)
      .moves.map(({ move }) => move)
      .filter((move) => options.some(({ stroke }) => isSameStroke(stroke, move)))
    // A habit may insist on a stroke that is legal but not on offer, and so has no ranking.
    if (ranked.length === 0) return pick(ownDice, options).stroke
    return slips ? pick(ownDice, ranked.slice(0, SHORTLIST)) : ranked[0]!
  }
  if (slips && !match.held) return pick(ownDice, options).stroke

  const calm = ownDice.roll(10) <= temper.calms!
  const modest = options.filter(({ stroke }) => !stroke.press && (calm || !stroke.calm))
  const considered = unlessNone(modest, options)
  if (!match.held) return pick(ownDice, easiest(considered)).stroke

  const stroke = dieByFeel(considered, slips ? (temper.slipsTo ?? 'any') : 'lowest', ownDice)
  return temper.presses ? pressedForWinner(match, stroke, options) : stroke
}

const unlessNone = <T>(some: readonly T[], all: readonly T[]) => (some.length > 0 ? some : all)

function easiest(options: readonly StrokeOption[]): StrokeOption[] {
  const least = Math.min(...options.map(({ needs }) => needs))
  return options.filter(({ needs }) => needs === least)
}
