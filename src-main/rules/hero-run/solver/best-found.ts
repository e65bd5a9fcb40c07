import type { Advice } from '#shared/hero-run/coach'
import { endingOf } from '../board'
import { boardAfter, rulesOf, type Turn } from '../turn'
import { keepingFor, worthOfKept } from './keeping'
import { searchRound, type Aim } from './search-round'

/** More than two plays of a round differ by in score. */
const DAMAGE_FIRST = 10_000

/** Each pass spends half its time on damage and half on score, as the heat falls. */
const HINT: Aim = {
  effort: 25,
  passes: 4,
  heat: [3 * DAMAGE_FIRST, 2],
  worth: ({ damage, score, heal }) => score - DAMAGE_FIRST * damage + heal / DAMAGE_FIRST,
}

/** Damage that is only likely counts for a little less than damage that is certain. */
const LIKELY = 0.9

/** In a boss's first attack, the damage that kept dice should stop in its second counts too. */
export function hintAim(turn: Turn): Aim {
  if (!turn.coming) return HINT
  const stopped = worthOfKept(keepingFor(turn))
  const { health } = turn.conditions
  return {
    ...HINT,
    // Dice are of no use to a hero who has fallen.
    worth: (ending, kept) =>
      HINT.worth(ending, kept) +
      (ending.damage < health ? DAMAGE_FIRST * LIKELY * stopped(kept) : 0),
  }
}

/** The least damage and then the most score that a search finds, under any scoring. */
export function bestFound(turn: Turn): Advice {
  const steps = searchRound(turn, hintAim(turn))
  const { score, damage } = endingOf(rulesOf(turn), boardAfter(turn, steps)).result
  return { exact: false, damage, score, steps }
}
