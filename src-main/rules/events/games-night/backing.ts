import type { Tips } from '#shared/events/courtside'
import type { EntrantId } from '#shared/events/types'
import type { Night } from './night'

/** Someone's call on a match, once it is known how it came out. */
export interface Call {
  readonly match: number
  readonly entrant: EntrantId
  readonly right: boolean
}

/** A void match settles no call, and nor does a walkover, in which nothing was played. */
export function callsIn({ closed, final, backing }: Night): Call[] {
  return [...closed, ...(final ? [final] : [])].flatMap(({ id: match, sides, result }) => {
    if (result?.how !== 'played' && result?.how !== 'typed') return []
    const winners = sides.find((side) => side.includes(result.winner))!
    return [...(backing.get(match) ?? [])].map(([entrant, backed]) => ({
      match,
      entrant,
      right: winners.includes(backed),
    }))
  })
}

export function tipsOf(calls: readonly Call[], entrant: EntrantId): Tips {
  const own = calls.filter((call) => call.entrant === entrant)
  const right = own.filter((call) => call.right).length
  return { right, wrong: own.length - right }
}
