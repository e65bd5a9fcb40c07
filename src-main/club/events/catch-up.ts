import { entriesFor } from '../../rules/events/folded'
import { gamesUnderWay } from '../../store/events/event-games'
import { eventsDueBy } from '../../store/events/events'
import { deleteGame } from '../../store/games/games'
import type { Store, Transaction } from '../../store/store'
import { loadEvent, retiredIn, type ClubEvent } from './event'
import { mustBeOpen, onlyOpened } from './fixtures'
import { followUp, perform } from './log'

/**
 * Loads an event, after logging whatever has happened by itself since it was last looked at, such as
 * a forfeit at a deadline. Everything that shows or changes an event starts here, so the app need
 * not be running when a deadline passes.
 */
export function eventAt(store: Transaction, id: number, now: number): ClubEvent {
  const event = withoutIdleGames(store, loadEvent(store, id), now)
  if (event.format.due?.(event.state, now).length) followUp(store, event, now)
  sendRetiredAway(store, event, now)
  return event
}

/** Brings up to date every event in which a deadline has passed. */
export function applyDeadlines(store: Store, now: number): void {
  store.transaction((store) => {
    for (const id of eventsDueBy(store, now)) eventAt(store, id, now)
  })
}

/**
 * Deletes games that were opened but never played, once their deadline has passed or one of their
 * players has retired. Otherwise just opening a match would put off its forfeit for ever.
 */
function withoutIdleGames(store: Transaction, event: ClubEvent, now: number): ClubEvent {
  const idle = gamesUnderWay(store, event.info.id).filter((game) => {
    if (!onlyOpened(event, game)) return false
    const { dueAt, sides } = mustBeOpen(event, game.fixture)
    return now >= (dueAt ?? Infinity) || retiredIn(event, sides.flat())
  })
  for (const { id } of idle) deleteGame(store, id)
  return idle.length > 0 ? loadEvent(store, event.info.id) : event
}

/**
 * Marks retired players as away, which calls off their challenges. Nobody can start their matches,
 * so those would otherwise be decided by a forfeit.
 */
function sendRetiredAway(store: Transaction, event: ClubEvent, at: number): void {
  for (const entrant of event.entrants.keys()) {
    if (retiredIn(event, [entrant]) && entriesFor(event, 'away', { entrant, at }).ok) {
      perform(store, event, 'away', { entrant, at })
    }
  }
  if (!retiredIn(event, [...event.entrants.keys()])) return
  // Being away does not call off a games night's final, so that is cancelled here.
  for (const { id: fixture, sides } of event.format.fixtures(event.state)) {
    if (retiredIn(event, sides.flat()) && entriesFor(event, 'cancel', { fixture, at }).ok) {
      perform(store, event, 'cancel', { fixture, at })
    }
  }
}
