import type { Advice } from '#shared/hero-run/coach'
import { endingOf } from '../board'
import { boardAfter, rulesOf, type Turn } from '../turn'
import { searchRound } from './search-round'

/** More than two plays of a round can differ by in score. */
const DAMAGE_FIRST = 1000

/** The play with the least damage and then the most score, under any scoring. */
export function bestFound(turn: Turn): Advice {
  const steps = searchRound(turn, {
    effort: 25,
    passes: 5,
    heat: [3 * DAMAGE_FIRST, 1],
    worth: ({ damage, score, heal }) => score - DAMAGE_FIRST * damage + heal / DAMAGE_FIRST,
  })
  const { score, damage } = endingOf(rulesOf(turn), boardAfter(turn, steps)).result
  return { exact: false, damage, score, steps }
}
