import type { Input } from '#shared/contract'
import type { Estimate, EventTerms } from '#shared/events/event'
import { must } from '#shared/result'
import { plan } from '../../rules/events/tournament'
import { minutesFor } from '../../rules/tennis/length'
import { formatIn } from './fixtures'

/** The sensible simulated player lasts 13 to 15 rounds, depending on the hero. */
const TYPICAL_ROUNDS = 14
/** An allowance for one player's round: placing the dice, and choosing a reward. */
const MINUTES_A_ROUND = 0.75

function minutesOf(terms: EventTerms, round?: { key: string }): number {
  if (terms.mode !== 'race') return minutesFor(formatIn(terms, round))
  return 2 * MINUTES_A_ROUND * Math.min(terms.roundCap ?? Infinity, TYPICAL_ROUNDS)
}

export async function estimate({ kind, terms, entrants }: Input<'estimateEvent'>) {
  if (kind === 'ladder') return { rounds: [], matches: 1, minutes: minutesOf(terms) }
  const rounds = must(await plan(kind, entrants))
  const certain = rounds.filter(({ ifNeeded }) => !ifNeeded)
  return {
    rounds,
    matches: certain.reduce((sum, { matches }) => sum + matches, 0),
    minutes: certain.reduce((sum, round) => sum + round.matches * minutesOf(terms, round), 0),
  } satisfies Estimate
}
