import { entriesFor } from '../../rules/events/folded'
import { gamesUnderWay } from '../../store/events/event-games'
import { eventsDueBy } from '../../store/events/events'
import { deleteGame } from '../../store/games/games'
import type { Store, Transaction } from '../../store/store'
import { loadEvent, retiredIn, type ClubEvent } from './event'
import { mustBeOpen, onlyOpened } from './fixtures'
import { followUp, perform } from './log'

/**
 * An event as it stands at a time, once all that has fallen due is entered. Everything that shows
 * or changes an event starts here, so no timer has to be running when a deadline passes.
 */
export function eventAt(store: Transaction, id: number, now: number): ClubEvent {
  const event = withoutIdleGames(store, loadEvent(store, id), now)
  if (event.format.due?.(event.state, now).length) followUp(store, event, now)
  sendRetiredAway(store, event, now)
  return event
}

/** Enters what has fallen due in every event. */
export function applyDeadlines(store: Store, now: number): void {
  store.transaction((store) => {
    for (const id of eventsDueBy(store, now)) eventAt(store, id, now)
  })
}

/** Opening a game holds off neither a deadline nor a retirement. Its start is deleted with it. */
function withoutIdleGames(store: Transaction, event: ClubEvent, now: number): ClubEvent {
  const idle = gamesUnderWay(store, event.info.id).filter((game) => {
    if (!onlyOpened(event, game)) return false
    const { dueAt, sides } = mustBeOpen(event, game.fixture)
    return now >= (dueAt ?? Infinity) || retiredIn(event, sides.flat())
  })
  for (const { id } of idle) deleteGame(store, id)
  return idle.length > 0 ? loadEvent(store, event.info.id) : event
}

/** Otherwise a retired player could win or lose by a forfeit, in a match that nobody can start. */
function sendRetiredAway(store: Transaction, event: ClubEvent, at: number): void {
  for (const entrant of event.entrants.keys()) {
    if (retiredIn(event, [entrant]) && entriesFor(event, 'away', { entrant, at }).ok) {
      perform(store, event, 'away', { entrant, at })
    }
  }
  if (!retiredIn(event, [...event.entrants.keys()])) return
  // A night's final outlasts a break, but nobody could start this one.
  for (const { id: fixture, sides } of event.format.fixtures(event.state)) {
    if (retiredIn(event, sides.flat()) && entriesFor(event, 'cancel', { fixture, at }).ok) {
      perform(store, event, 'cancel', { fixture, at })
    }
  }
}
