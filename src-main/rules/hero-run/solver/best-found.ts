import type { Advice } from '#shared/hero-run/coach'
import { endingOf } from '../board'
import { boardAfter, rulesOf, type Turn } from '../turn'
import { searchRound, type Aim } from './search-round'

/** More than two plays of a round differ by in score. */
const DAMAGE_FIRST = 10_000

/** Each pass spends half its time on damage and half on score, as the heat falls. */
export const HINT: Aim = {
  effort: 25,
  passes: 4,
  heat: [3 * DAMAGE_FIRST, 2],
  worth: ({ damage, score, heal }) => score - DAMAGE_FIRST * damage + heal / DAMAGE_FIRST,
}

/** The least damage and then the most score that a search finds, under any scoring. */
export function bestFound(turn: Turn): Advice {
  const steps = searchRound(turn, HINT)
  const { score, damage } = endingOf(rulesOf(turn), boardAfter(turn, steps)).result
  return { exact: false, damage, score, steps }
}
