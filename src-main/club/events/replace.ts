import type { Input } from '#shared/contract'
import type { EntrantId } from '#shared/events/types'
import { Refused } from '#shared/result'
import { latestLines, replacedSince, type Line, type Replacement } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { replaceMember } from '../../store/events/event-entrants'
import { addEntry } from '../../store/events/event-log'
import type { InTransaction } from '../context'
import { admitLate } from './entrants'
import { entrantIn, type ClubEvent } from './event'
import { begunFixtures } from './fixtures'
import { addToClubLog, dropUnhitGames } from './log'
import { formerEntrant, mustBeAbsent } from './members'
import { isGivenAway } from './typed'

/** Those who are in an event that is running, and have begun no match. A walkover is not one. */
export function replaceable(
  event: ClubEvent,
  begun: readonly Fixture[],
  standings = event.format.standings(event.state),
): EntrantId[] {
  if (event.format.digest(event.state).endedAt !== null) return []
  const fresh = new Set(standings.flatMap((row) => (row.withdrawn ? [] : row.entrant)))
  for (const entrant of begun.flatMap(({ sides }) => sides.flat())) fresh.delete(entrant)
  for (const line of latestLines(event)) {
    if (fresh.size === 0) break
    if (!line.stands || !('result' in line) || isGivenAway(line.result)) continue
    for (const entrant of line.fixture.sides.flat()) fresh.delete(entrant)
  }
  return [...fresh]
}

function whyNotReplaceable(event: ClubEvent, entrant: EntrantId): Refused {
  const { format, state, info } = event
  const { name } = entrantIn(event, entrant)
  if (format.digest(state).endedAt !== null)
    return new Refused('event-over', `${info.name} is over`)
  const stayed = format.standings(state).some((row) => row.entrant === entrant && !row.withdrawn)
  const why = stayed ? 'has played' : format.words.withdrew
  return new Refused('not-allowed', `It is too late to replace ${name}, who ${why}`)
}

/** The newcomer has the place as it stands, with its seed and any bye or walkover. */
export function replace(
  club: InTransaction,
  event: ClubEvent,
  { entrant, member = 0, by }: Input<'replaceEntrant'>,
): void {
  const { store } = club
  const at = club.now()
  const { members } = entrantIn(event, entrant)
  const was = members[member]?.name
  if (was === undefined) throw new Refused('not-found', 'This event is not entered in pairs')
  if (!replaceable(event, begunFixtures(store, event)).includes(entrant))
    throw whyNotReplaceable(event, entrant)
  const seat = admitLate(store, event, [by])[0]!
  mustBeAbsent(event, [seat])
  const former = formerEntrant(event, [seat, ...members.toSpliced(member, 1)])
  if (former) {
    const message = `${former.name} ${event.format.words.withdrew}, and cannot take a second place`
    throw new Refused('already-entered', message)
  }

  dropUnhitGames(store, event, ({ sides }) => sides.flat().includes(entrant))
  replaceMember(store, entrant, member, seat)
  const entry: Replacement = { type: 'replacement', entrant, member, was, at }
  addEntry(store, event.info.id, entry)
  addToClubLog(store, event, at, { type: 'replace', name: seat.name, was })
}

/** The event with the names that a line's entrants had when it was entered. */
export function namedAsOf(event: ClubEvent, line: Line): ClubEvent {
  return replacedSince(event, line).reduceRight((named, { entrant, member, was }) => {
    const now = entrantIn(named, entrant)
    const members = now.members.with(member, { ...now.members[member]!, name: was })
    return { ...named, entrants: new Map(named.entrants).set(entrant, { ...now, members }) }
  }, event)
}
