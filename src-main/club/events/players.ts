import { entriesFor, leftNoTrace } from '../../rules/events/folded'
import { deleteEntrant, eventsEnteredBy } from '../../store/events/event-entrants'
import type { Store, Transaction } from '../../store/store'
import { eventAt } from './catch-up'
import { loadEvent, retiredIn, type ClubEvent } from './event'
import { perform } from './log'
import { versus } from './words'

export const entrantsWith = ({ entrants }: ClubEvent, player: number) =>
  [...entrants.values()]
    .filter(({ members }) => members.some(({ playerId }) => playerId === player))
    .map(({ id }) => id)

/** Makes a change to a player, and names the open fixtures that it cancels in their events. */
export function fixturesCancelledBy(
  store: Transaction,
  { player, at }: { player: number; at: number },
  change: () => void,
): string[] {
  const events = eventsEnteredBy(store, player)
    .map((id) => eventAt(store, id, at))
    .map((before) => ({ before, fixtures: before.format.fixtures(before.state) }))
  change()
  return events.flatMap(({ before, fixtures }) => {
    const { format, info } = before
    const open = new Set(format.fixtures(eventAt(store, info.id, at).state).map(({ id }) => id))
    const cancelled = fixtures.filter(({ id }) => !open.has(id))
    return cancelled.map(({ sides }) => `${versus(before, sides)} in ${info.name}`)
  })
}

/** Retiring marked a player as away, so bringing them back marks them as back. */
export function backFromRetirement(store: Transaction, player: number, at: number): void {
  for (const id of eventsEnteredBy(store, player)) {
    const event = eventAt(store, id, at)
    for (const entrant of entrantsWith(event, player)) {
      if (retiredIn(event, [entrant]) || !entriesFor(event, 'back', { entrant, at }).ok) continue
      perform(store, event, 'back', { entrant, at })
    }
  }
}

const eventsOf = (store: Store, player: number) =>
  eventsEnteredBy(store, player).map((id) => loadEvent(store, id))

/** An event that would not be the same without a player. */
export const eventThatKeeps = (store: Store, player: number) =>
  eventsOf(store, player).find((event) =>
    entrantsWith(event, player).some((one) => !leftNoTrace(event, one)),
  )?.info

/** For a player whom no event keeps. */
export function forgetEntrants(store: Transaction, player: number): void {
  for (const event of eventsOf(store, player)) {
    for (const entrant of entrantsWith(event, player)) deleteEntrant(store, event.info.id, entrant)
  }
}
