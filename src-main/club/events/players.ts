import type { Player } from '#shared/club'
import { Refused } from '#shared/result'
import { entriesFor } from '../../rules/events/folded'
import { deleteEntrant, eventsEnteredBy, handOverEntrants } from '../../store/events/event-entrants'
import type { Transaction } from '../../store/store'
import { eventAt } from './catch-up'
import { loadEvent, retiredIn, type ClubEvent } from './event'
import { perform } from './log'
import { versus } from './words'

const entrantsWith = ({ entrants }: ClubEvent, player: number) =>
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

/** Gives one player's places in events to another. */
export function mergeEntrants(store: Transaction, gone: Player, kept: Player): void {
  const others = eventsEnteredBy(store, kept.id)
  for (const id of eventsEnteredBy(store, gone.id).filter((each) => others.includes(each))) {
    const event = loadEvent(store, id)
    const spare = [gone, kept]
      .map((player) => entrantsWith(event, player.id))
      .find((own) => own.every((entrant) => event.format.leftNoTrace?.(event.state, entrant)))
    if (!spare) {
      throw new Refused(
        'same-player',
        `${gone.name} and ${kept.name} have both entered ${event.info.name}, so they cannot be one person`,
      )
    }
    for (const entrant of spare) deleteEntrant(store, id, entrant)
  }
  handOverEntrants(store, gone.id, kept.id)
}
