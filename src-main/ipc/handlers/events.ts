import type { eventCalls } from '#shared/contract/events'
import type { LadderEntry } from '#shared/events/ladder'
import type { Services } from '../services'
import { inTransaction, type InTransaction } from '../../club/context'
import { concede, withdraw } from '../../club/events/concessions'
import { createEvent, deleteEvent } from '../../club/events/create'
import { applyDeadlines, eventAt } from '../../club/events/deadlines'
import { enterOnLadder } from '../../club/events/entries'
import { estimate } from '../../club/events/estimate'
import { asLadder, type ClubEvent } from '../../club/events/event'
import { joinLadder } from '../../club/events/joining'
import { makeChallenge } from '../../club/events/members'
import { playFixture } from '../../club/events/play'
import { typeResult } from '../../club/events/typed'
import { eventView, listEvents } from '../../club/events/views'
import type { Handlers } from '../handler'

/** Works on an event as it stands now, in one transaction. */
function within<T>(
  club: Services,
  id: number,
  work: (event: ClubEvent, club: InTransaction<Services>) => T,
): T {
  return inTransaction(club, (club) => work(eventAt(club.store, id, club.now()), club))
}

function onLadder(club: Services, id: number, entry: LadderEntry): void {
  within(club, id, (event, club) => enterOnLadder(club.store, asLadder(event), entry))
}

export const eventHandlers: Handlers<typeof eventCalls> = {
  events({ store, now }) {
    applyDeadlines(store, now())
    return listEvents(store)
  },
  event: (club, input) =>
    within(club, input.event, (event, club) => eventView(club.store, event, club.now())),
  estimateEvent: (_, input) => estimate(input),
  createEvent,
  deleteEvent: (club, input) =>
    within(club, input.event, (event, club) => deleteEvent(club.store, event)),
  playFixture: (club, input) =>
    within(club, input.event, (event, club) => playFixture(club, event, input.fixture)),
  typeResult: (club, input) =>
    within(club, input.event, (event, club) => typeResult(club, event, input)),
  concede: (club, input) =>
    within(club, input.event, (event, club) => concede(club, event, input.fixture, input.loser)),
  withdrawEntrant: (club, input) =>
    within(club, input.event, (event, club) => withdraw(club, event, input.entrant)),
  voidResult: (club, input) => club.bulk.run('voidResult', { ...input, at: club.now() }),
  joinLadder: (club, input) =>
    within(club, input.event, (event, club) => joinLadder(club, asLadder(event), input.members)),
  markAway: (club, { event, entrant, away }) =>
    onLadder(club, event, { type: away ? 'away' : 'back', entrant, at: club.now() }),
  challenge: (club, { event, challenger, defender }) =>
    within(club, event, (ladder, club) =>
      makeChallenge(club.store, asLadder(ladder), { challenger, defender }, club.now()),
    ),
  cancelChallenge: (club, { event, fixture }) =>
    onLadder(club, event, { type: 'cancel', challenge: fixture, at: club.now() }),
  endSeason: (club, { event }) => onLadder(club, event, { type: 'end', at: club.now() }),
}
