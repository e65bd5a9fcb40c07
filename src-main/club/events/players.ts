import type { Player } from '#shared/club'
import { Refused } from '#shared/result'
import { deleteEntrant, eventsEnteredBy, handOverEntrants } from '../../store/event-entrants'
import type { Transaction } from '../../store/store'
import { eventAt } from './catch-up'
import { loadEvent, type ClubEvent } from './event'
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
