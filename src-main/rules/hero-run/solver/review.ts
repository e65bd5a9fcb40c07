import type { RoundReview, RunReview } from '#shared/hero-run/coach'
import type { PlayedRound, RunEntry, RunSetup } from '#shared/hero-run/types'
import type { OnProgress } from '#shared/progress'
import { turnsOf } from '../rounds'
import type { RuleSet } from '../state'
import { ruleSetOf } from '../rule-sets'
import type { Turn } from '../turn'
import { hintAt } from './hint'

/** Each round is judged alone, with the dice that its player really had. */
export function reviewRun(
  setup: RunSetup,
  entries: readonly RunEntry[],
  onProgress?: OnProgress,
): RunReview {
  const rounds = turnsOf(setup, entries).map(({ turn, played }, index, all) => {
    const review = reviewRound(ruleSetOf(setup), turn, played)
    onProgress?.((index + 1) / all.length)
    return review
  })
  const totals = setup.players.map((_, seat) => {
    const own = rounds.filter((round) => round.seat === seat)
    const damage = own.reduce((total, round) => total + round.damage, 0)
    return { damage, avoidable: own.reduce((left, round) => left - round.leastDamage, damage) }
  })
  return { rounds, totals }
}

function reviewRound(rules: RuleSet, turn: Turn, played: PlayedRound): RoundReview {
  const { seat, round, score, damage } = played
  const best = damage > 0 ? hintAt(rules, turn) : null
  const better = best && best.damage < damage ? best : null
  const leastDamage = better?.damage ?? damage
  const exact = leastDamage === 0 || best!.exact
  return { seat, round, score, damage, leastDamage, exact, better }
}
