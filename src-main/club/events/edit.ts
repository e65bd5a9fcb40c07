import type { Input } from '#shared/contract'
import type { EventTerms } from '#shared/events/event'
import { cleanName } from '#shared/names'
import { Refused, must } from '#shared/result'
import { linesOf } from '../../rules/events/folded'
import { saveName, saveTerms } from '../../store/events/events'
import type { InTransaction } from '../context'
import type { ClubEvent } from './event'
import { begunFixtures } from './fixtures'
import { addToClubLog, dropUnhitGames } from './log'

export function renameEvent(club: InTransaction, event: ClubEvent, typed: string): void {
  const name = must(cleanName(typed))
  if (name === event.info.name) return
  saveName(club.store, event.info.id, name)
  addToClubLog(club.store, event, club.now(), { type: 'rename', name })
}

function withFormat(terms: EventTerms, change: Input<'changeFormat'>): EventTerms {
  const { format, formats, roundCap } = change
  if (terms.mode === 'race') {
    if (format ?? formats)
      throw new Refused('malformed', 'A duel has only a cap on rounds to change')
    return { ...terms, roundCap }
  }
  if (!format || roundCap) throw new Refused('malformed', 'Tennis needs a format, and takes no cap')
  return { ...terms, format, formats }
}

/** Matches that have begun, and those with a result, keep the format that they had. */
export function changeFormat(club: InTransaction, event: ClubEvent, change: Input<'changeFormat'>) {
  const { store } = club
  const { id, name, terms } = event.info
  if (event.format.digest(event.state).endedAt !== null) {
    throw new Refused('event-over', `${name} is over, so no match is left to change`)
  }
  const decided = linesOf(event).flatMap((one) =>
    one.stands && 'result' in one ? one.fixture : [],
  )
  const begun = [...decided, ...begunFixtures(store, event)].map((fixture) => fixture.id)
  saveTerms(store, id, withFormat(terms, change), begun)
  dropUnhitGames(store, event)
  addToClubLog(store, event, club.now(), { type: 'format' })
}
