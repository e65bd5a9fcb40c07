import type { Input } from '#shared/contract'
import type { Member } from '#shared/events/event'
import type { EntrantId } from '#shared/events/types'
import type { Sitter } from '#shared/games'
import { Refused, must } from '#shared/result'
import { NOT_IN_FORMAT } from '../../rules/events/folded'
import { insertEntrant } from '../../store/event-entrants'
import type { InTransaction } from '../context'
import { admit } from './entrants'
import { entrantIn, loadEvent, membersOf, retiredIn, type ClubEvent } from './event'
import { addToClubLog, perform } from './log'

/** Enters a latecomer, or someone who left. Their place is for the format to say. */
export function join(club: InTransaction, event: ClubEvent, sitters: readonly Sitter[]): void {
  const { store } = club
  const { info, format, state } = event
  if (!format.actions.join) must(NOT_IN_FORMAT)
  const at = club.now()
  const joining = admit(store, info, [sitters])[0]!
  const isJoining = ({ playerId }: Member) =>
    playerId !== null && joining.some((one) => one.playerId === playerId)

  const stayed = format.standings(state).flatMap((row) => (row.withdrawn ? [] : row.entrant))
  const present = membersOf(event, stayed).find(isJoining)
  if (present) throw new Refused('already-entered', `${present.name} ${format.words.alreadyIn}`)

  // A returner keeps their record.
  const returner = [...event.entrants.values()].find(({ members }) => members.every(isJoining))
  const entrant = returner?.id ?? insertEntrant(store, info.id, joining)
  const joined = returner ? event : loadEvent(store, info.id)
  perform(store, joined, 'join', { entrant, at })
  const text = `${entrantIn(joined, entrant).name} ${format.words.joined}`
  addToClubLog(store, joined, { at, type: 'join', text })
}

/** A format knows nothing of retirement. */
function mustBeActive(event: ClubEvent, entrant: EntrantId, otherwise: string): void {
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
