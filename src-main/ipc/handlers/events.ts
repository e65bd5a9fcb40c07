import type { eventCalls } from '#shared/contract/events'
import type { Services } from '../services'
import { inTransaction, type InTransaction } from '../../club/context'
import { awardsOf } from '../../club/events/awards'
import { applyDeadlines, eventAt } from '../../club/events/catch-up'
import { concede, withdraw } from '../../club/events/concessions'
import { createEvent, deleteEvent } from '../../club/events/create'
import { changeFormat, renameEvent } from '../../club/events/edit'
import { callFinal, reopen } from '../../club/events/ending'
import { estimate } from '../../club/events/estimate'
import { loadEvent, type ClubEvent } from '../../club/events/event'
import { perform } from '../../club/events/log'
import { challenge, join, markAway, undoLeaving } from '../../club/events/members'
import { playFixture } from '../../club/events/play'
import { replace } from '../../club/events/replace'
import { typeResult } from '../../club/events/typed'
import { eventView, listEvents } from '../../club/events/views'
import { nightFormats } from '../../rules/events/games-night/length'
import type { Handlers } from '../handler'

/** A handler that works on an event as it stands now, in one transaction. */
const onEvent =
  <Input extends { event: number }, Answer>(
    work: (club: InTransaction<Services>, event: ClubEvent, input: Input) => Answer,
  ) =>
  (club: Services, input: Input): Answer =>
    inTransaction(club, (club) => work(club, eventAt(club.store, input.event, club.now()), input))

export const eventHandlers: Handlers<typeof eventCalls> = {
  events({ store, now }) {
    applyDeadlines(store, now())
    return listEvents(store)
  },
  event: onEvent(({ store, now }, event, { brief }) => eventView(store, event, now(), brief)),
  estimateEvent: (_, input) => estimate(input),
  createEvent,
  deleteEvent: onEvent(({ store }, event) => deleteEvent(store, event)),
  renameEvent: onEvent((club, event, { name }) => renameEvent(club, event, name)),
  changeFormat: onEvent(changeFormat),
  replaceEntrant: onEvent(replace),
  undoLeaving: onEvent((club, event, { entrant }) => undoLeaving(club, event, entrant)),
  playFixture: onEvent((club, event, { fixture }) => playFixture(club, event, fixture)),
  typeResult: onEvent(typeResult),
  concede: onEvent((club, event, { fixture, loser }) => concede(club, event, fixture, loser)),
  withdrawEntrant: onEvent((club, event, { entrant }) => withdraw(club, event, entrant)),
  voidResult: (club, input) => club.bulk.run('voidResult', { ...input, at: club.now() }),
  correctResult: (club, input) => club.bulk.run('correctResult', { ...input, at: club.now() }),
  joinEvent: onEvent((club, event, { members }) => join(club, event, members)),
  markAway: onEvent(markAway),
  challenge: onEvent(challenge),
  cancelChallenge: onEvent(({ store, now }, event, { fixture }) =>
    perform(store, event, 'cancel', { fixture, at: now() }),
  ),
  endSeason: onEvent(({ store, now }, event) => perform(store, event, 'end', { at: now() })),
  reopenEvent: onEvent(reopen),
  nightFormats: (_, input) => nightFormats(input),
  swapEntrants: onEvent(({ store, now }, event, { fixture, off, on }) =>
    perform(store, event, 'swap', { fixture, off, on, at: now() }),
  ),
  extendNight: onEvent(({ store, now }, event, { by }) =>
    perform(store, event, 'extend', { by, at: now() }),
  ),
  callFinal: onEvent(callFinal),
  awards: ({ store }, { event }) => awardsOf(store, loadEvent(store, event)),
}
