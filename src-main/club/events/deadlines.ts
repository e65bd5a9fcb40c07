import { openChallenge, overdueForfeits } from '../../rules/events/ladder'
import { eventsDueBy } from '../../store/events'
import type { Store, Transaction } from '../../store/store'
import { enterOnLadder, tellClub } from './entries'
import { entrantIn, loadEvent, type ClubEvent } from './event'

/**
 * An event as it stands at a time, once the forfeits that have come due are entered. Everything
 * that shows or changes an event starts here, so no timer has to be running when a deadline passes.
 */
export function eventAt(store: Transaction, id: number, now: number): ClubEvent {
  const loaded = loadEvent(store, id)
  if (!('ladder' in loaded)) return loaded
  return overdueForfeits(loaded.ladder, now).reduce((event, forfeit) => {
    const { challenger, defender } = openChallenge(event.ladder, forfeit.challenge)!
    const [loser, winner] = [entrantIn(event, defender).name, entrantIn(event, challenger).name]
    const text = `${loser} forfeited to ${winner} at the deadline`
    tellClub(store, event, { at: forfeit.at, type: 'forfeit', text })
    return enterOnLadder(store, event, forfeit)
  }, loaded)
}

/** Enters the forfeits that have come due on every ladder. */
export function applyDeadlines(store: Store, now: number): void {
  store.transaction((store) => {
    for (const id of eventsDueBy(store, now)) eventAt(store, id, now)
  })
}
