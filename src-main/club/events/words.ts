import type { EventSide, Sides } from '#shared/events/types'
import { scoreText } from '#shared/events/words'
import { pairName } from '#shared/words'
import type { Decided, Report } from '../../rules/events/format'
import { facing } from '../../rules/events/sides'
import { membersOf, type ClubEvent } from './event'

export const sideName = (event: ClubEvent, side: EventSide) =>
  pairName(membersOf(event, side).map(({ name }) => name))

export const versus = (event: ClubEvent, sides: Sides) =>
  sides.map((side) => sideName(event, side)).join(' v ')

/** The names of a result's winners, and then of its losers. */
export function namesIn(event: ClubEvent, { fixture, result }: Decided): [string, string] {
  const [winners, losers] = facing(fixture.sides, result.winner)!
  return [sideName(event, winners), sideName(event, losers)]
}

export function reportText(event: ClubEvent, report: Report): string {
  if ('withdrew' in report) {
    return `${sideName(event, [report.withdrew])} ${event.format.words.withdrew}`
  }
  const { result } = report
  const parts = [
    namesIn(event, report).join(' beat '),
    scoreText(result),
    result.how === 'typed' && '(typed in)',
  ]
  return parts.filter(Boolean).join(' ')
}

export function givenAwayText(event: ClubEvent, decided: Decided, retired = false): string {
  const [winners, losers] = namesIn(event, decided)
  if (retired) return `${losers} retired against ${winners}`
  const gave = decided.result.how === 'forfeit' ? 'forfeited' : 'gave a walkover'
  return `${losers} ${gave} to ${winners}`
}
