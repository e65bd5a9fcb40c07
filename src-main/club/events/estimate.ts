import type { Input } from '#shared/contract'
import type { Estimate, EventTerms } from '#shared/events/event'
import { must } from '#shared/result'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { runMinutes } from '../../rules/hero-run/length'
import { minutesFor } from '../../rules/tennis/length'
import { formatIn } from './fixtures'

function minutesOf(terms: EventTerms, round?: string): number {
  if (terms.mode !== 'race') return minutesFor(formatIn(terms, round))
  return runMinutes({ roundCap: terms.roundCap }, 2)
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
