import type { Level } from '#shared/tennis/coach'
import type { Stroke } from '#shared/tennis/types'
import { pick, type Dice } from '../dice'
import type { OnProgress } from '../game'
import { toPlay, type Match } from './match'
import { paceFaced, powerSpent, rollNeeded } from './roll'
import { advise } from './solver'
import { optionsIn } from './solver/options'

/** How many turns in ten a player who goes by feel has each habit. */
interface Habits {
  /** Plays any stroke at all. */
  readonly swings: number
  /** Otherwise, thinks of using Calm in the Storm. */
  readonly calms: number
}

const HABITS = {
  rookie: { swings: 6, calms: 3 },
  regular: { swings: 2, calms: 8 },
} satisfies Partial<Record<Level, Habits>>

/** How many turns in ten the pro settles for any of the few best strokes. */
const LAPSES = 3
const SHORTLIST = 3

/**
 * A computer player's stroke in an unfinished match. A `Match` holds no dice, and `ownDice` must be a
 * generator of its own, so nothing here can foresee a roll.
 */
export function chooseStroke(
  match: Match,
  level: Level,
  ownDice: Dice,
  onProgress?: OnProgress,
): Stroke {
  if (level === 'rookie' || level === 'regular') return byFeel(match, HABITS[level], ownDice)
  const { moves } = advise(match, onProgress)
  const lapses = level === 'pro' && ownDice.roll(10) <= LAPSES
  return (lapses ? pick(ownDice, moves.slice(0, SHORTLIST)) : moves[0]!).move
}

function byFeel(match: Match, { swings, calms }: Habits, ownDice: Dice): Stroke {
  const strokes = optionsIn(match).map(({ stroke }) => stroke)
  if (ownDice.roll(10) <= swings) return pick(ownDice, strokes)

  const calm = ownDice.roll(10) <= calms
  const considered = strokes.filter((stroke) => !stroke.press && (calm || powerSpent(stroke) === 0))
  const pace = paceFaced(match.setup, match.ball)
  const needs = considered.map((stroke) => rollNeeded(match.setup, toPlay(match)!, stroke, pace))
  const least = Math.min(...needs)
  const safest = considered.filter((_, i) => needs[i] === least)
  return pick(ownDice, safest)
}
