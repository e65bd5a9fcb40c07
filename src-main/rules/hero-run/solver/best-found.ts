import type { Advice } from '#shared/hero-run/coach'
import { endingOf } from '../board'
import { boardAfter, rulesOf, type Turn } from '../turn'
import { searchRound } from './search-round'

const SWAPS = 30_000
/** More than a round can score. */
const DAMAGE_FIRST = 10_000

/** The play with the least damage and then the most score, under any scoring. */
export function bestFound(turn: Turn): Advice {
  const steps = searchRound(turn, {
    steps: SWAPS,
    heat: 4 * DAMAGE_FIRST,
    worth: ({ damage, score }) => score - DAMAGE_FIRST * damage,
  })
  const { score, damage } = endingOf(rulesOf(turn), boardAfter(turn, steps)).result
  return { exact: false, damage, score, steps }
}
