import type { Input } from '#shared/contract'
import type { EntrantId } from '#shared/events/types'
import type { Sitter } from '#shared/games'
import { Refused, must, ok, refuse, type Refusal, type Result } from '#shared/result'
import { entriesFor, mergedInto, NOT_IN_FORMAT } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { insertEntrant } from '../../store/events/event-entrants'
import type { NewSeat } from '../../store/games/games'
import type { InTransaction } from '../context'
import { admitLate, mustBeWhole } from './entrants'
import { entrantIn, loadEvent, membersOf, retiredIn, type ClubEvent } from './event'
import { begunFixtures } from './fixtures'
import { markEntry } from './folds'
import { addToClubLog, followUp, perform } from './log'

/** An id that no entrant has. */
const STRANGER = 0

const isAmong = (seats: readonly NewSeat[]) => (member: NewSeat) =>
  member.playerId !== null && seats.some(({ playerId }) => playerId === member.playerId)

function whyNotAbsent(event: ClubEvent, seats: readonly NewSeat[]): Refusal | undefined {
  const { format, state } = event
  const stayed = format.standings(state).flatMap((row) => (row.withdrawn ? [] : row.entrant))
  const present = membersOf(event, stayed).find(isAmong(seats))
  return present && refuse('already-entered', `${present.name} ${format.words.alreadyIn}`)
}

export const mustBeAbsent = (event: ClubEvent, seats: readonly NewSeat[]): void =>
  must(whyNotAbsent(event, seats) ?? ok(undefined))

/** The entrant that these people made up before, if they did. */
export const formerEntrant = (event: ClubEvent, seats: readonly NewSeat[]) =>
  [...event.entrants.values()].find(
    ({ id, members }) => members.every(isAmong(seats)) && mergedInto(event, id) === id,
  )

const idsOf = (fixtures: readonly Fixture[]) => fixtures.map(({ id }) => id)

export function whyNoJoining(event: ClubEvent, begun: readonly Fixture[], at: number) {
  const joined = entriesFor(event, 'join', { entrant: STRANGER, begun: idsOf(begun), at })
  return joined.ok ? null : joined.message
}

/** Enters a latecomer, or someone who left. Their place is for the format to say. */
export function join(club: InTransaction, event: ClubEvent, sitters: readonly Sitter[]): void {
  const { store } = club
  const { info, format } = event
  if (!format.actions.join) must(NOT_IN_FORMAT)
  const at = club.now()
  mustBeWhole(info, sitters)
  const joining = admitLate(store, event, sitters)
  mustBeAbsent(event, joining)

  // A returner keeps their record.
  const returner = formerEntrant(event, joining)
  const entrant = returner?.id ?? insertEntrant(store, info.id, joining)
  const joined = returner ? event : loadEvent(store, info.id)
  perform(store, joined, 'join', { entrant, begun: idsOf(begunFixtures(store, joined)), at })
  addToClubLog(store, joined, at, { type: 'join', name: entrantIn(joined, entrant).name })
}

/** The id of the entry by which an entrant left, provided that it can be taken back. */
export function departureToUndo(event: ClubEvent, entrant: EntrantId): Result<number> {
  const departure = event.format.departure?.(event.state, entrant) ?? NOT_IN_FORMAT
  if (!departure.ok) return departure
  return whyNotAbsent(event, entrantIn(event, entrant).members) ?? departure
}

export function undoLeaving(club: InTransaction, event: ClubEvent, entrant: EntrantId): void {
  const { store } = club
  const { info } = event
  const at = club.now()
  const { name } = entrantIn(event, entrant)
  markEntry(store, info.id, must(departureToUndo(event, entrant)), true)
  followUp(store, loadEvent(store, info.id), at)
  addToClubLog(store, event, at, { type: 'void-report', report: { withdrew: name } })
}

/** A format knows nothing of retirement. */
export function mustBeActive(event: ClubEvent, entrant: EntrantId, otherwise: string): void {
  const retired = retiredIn(event, [entrant])
  if (retired) throw new Refused('not-allowed', `${retired.name} has retired${otherwise}`)
}

export function markAway(
  club: InTransaction,
  event: ClubEvent,
  { entrant, away }: Input<'markAway'>,
): void {
  if (!away) mustBeActive(event, entrant, ': bring them back from their page under Players')
  perform(club.store, event, away ? 'away' : 'back', { entrant, at: club.now() })
}

export function challenge(
  club: InTransaction,
  event: ClubEvent,
  { challenger, defender }: Input<'challenge'>,
): void {
  mustBeActive(event, challenger, ', so cannot challenge')
  perform(club.store, event, 'challenge', { challenger, defender, at: club.now() })
}
