import type { Input } from '#shared/contract'
import type { Estimate, EventTerms } from '#shared/events/event'
import { must } from '#shared/result'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { minutesFor } from '../../rules/tennis/length'
import { formatIn } from './fixtures'

/** The sensible simulated player lasts 13 to 15 rounds, depending on the hero. */
const TYPICAL_ROUNDS = 14
/** An allowance for one player's round: placing the dice, and choosing a reward. */
const MINUTES_A_ROUND = 0.75

function minutesOf(terms: EventTerms, round?: string): number {
  if (terms.mode !== 'race') return minutesFor(formatIn(terms, round))
  return 2 * MINUTES_A_ROUND * Math.min(terms.roundCap ?? Infinity, TYPICAL_ROUNDS)
}

export async function estimate({ kind, terms, entrants }: Input<'estimateEvent'>) {
  const format = EVENT_FORMATS[kind]
  const { rounds, matches } = must(await format.schedule(entrants))
  const inRounds = rounds.flatMap((round) =>
    Array<number>(round.ifNeeded ? 0 : round.matches).fill(minutesOf(terms, round.key)),
  )
  const others = (matches - inRounds.length) * minutesOf(terms)
  const minutes = inRounds.reduce((sum, each) => sum + each, others)
  return { rounds, matches, minutes, takesComputers: format.takesComputers } satisfies Estimate
}
