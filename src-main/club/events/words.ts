import type { EventSide, Sides } from '#shared/events/types'
import { namedReportText, type NamedReport, type NamedResult } from '../../rules/club-log'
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

export const namedResult = (event: ClubEvent, decided: Decided): NamedResult => ({
  names: namesIn(event, decided),
  result: decided.result,
})

export const namedReport = (event: ClubEvent, report: Report): NamedReport =>
  'withdrew' in report
    ? { withdrew: sideName(event, [report.withdrew]) }
    : namedResult(event, report)

export const reportText = (event: ClubEvent, report: Report) =>
  namedReportText(event.info.kind, namedReport(event, report))
