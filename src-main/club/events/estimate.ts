import type { Input } from '#shared/contract'
import type { Estimate } from '#shared/events/event'
import { must } from '#shared/result'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { matchUnder } from '../../rules/games'

export async function estimate({ kind, terms, entrants, thirdPlace }: Input<'estimateEvent'>) {
  const format = EVENT_FORMATS[kind]
  const { rounds, matches } = must(await format.schedule(entrants, { thirdPlace }))
  const inRounds = rounds.flatMap((round) =>
    Array<number>(round.ifNeeded ? 0 : round.matches).fill(matchUnder(terms, round.key).minutes),
  )
  const usual = matchUnder(terms)
  const others = (matches - inRounds.length) * usual.minutes
  const minutes = inRounds.reduce((sum, each) => sum + each, others)
  const levels = format.takesComputers ? usual.levels : []
  return { rounds, matches, minutes, levels } satisfies Estimate
}
