import type { Input } from '#shared/contract'
import { cleanName } from '#shared/names'
import { Refused, must } from '#shared/result'
import { linesOf } from '../../rules/events/folded'
import { matchUnder } from '../../rules/games'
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
  saveTerms(store, id, must(matchUnder(terms).withLength(change)), begun)
  dropUnhitGames(store, event)
  addToClubLog(store, event, club.now(), { type: 'format' })
}
