import type { Player } from '#shared/club'
import { Refused } from '#shared/result'
import { challengeOf } from '../club/ladder'
import { deleteEntrant, eventsEnteredBy, handOverEntries } from '../store/event-entrants'
import type { Store } from '../store/store'
import { eventAt } from './deadlines'
import { refold } from './digest'
import { enterOnLadder } from './entries'
import { loadEvent, type ClubEvent } from './event'

const entrantsWith = ({ entrants }: ClubEvent, player: number) =>
  entrants
    .filter(({ members }) => members.some(({ playerId }) => playerId === player))
    .map(({ id }) => id)

/**
 * Marks a player who is retiring as away on every ladder, or they could win by a forfeit in a
 * match that nobody can start. Call it inside a transaction.
 */
export function sendAway(store: Store, player: number, at: number): void {
  for (const id of eventsEnteredBy(store, player)) {
    const event = eventAt(store, id, at)
    if (!('ladder' in event) || event.ladder.endedAt !== null) continue
    const { ladder } = event
    const entrant = entrantsWith(event, player).find((each) => ladder.rungs.includes(each))
    if (
      entrant === undefined ||
      ladder.away.includes(entrant) ||
      challengeOf(ladder, entrant)?.started
    )
      continue
    enterOnLadder(store, event, { type: 'away', entrant, at })
  }
}

/** Someone who joined a ladder and left it again with no challenge, as a misspelt name does. */
function onlyPassedThrough(event: ClubEvent, entrant: number): boolean {
  return (
    'ladder' in event &&
    !event.ladder.rungs.includes(entrant) &&
    !event.log.some(
      (entry) => entry.type === 'challenge' && [entry.challenger, entry.defender].includes(entrant),
    )
  )
}

/** Gives one player's places in events to another. Call it inside a transaction. */
export function mergeEntries(store: Store, gone: Player, kept: Player): void {
  const others = eventsEnteredBy(store, kept.id)
  for (const id of eventsEnteredBy(store, gone.id).filter((each) => others.includes(each))) {
    const event = loadEvent(store, id)
    const spare = [gone, kept]
      .map((player) => entrantsWith(event, player.id))
      .find((own) => own.every((entrant) => onlyPassedThrough(event, entrant)))
    if (!spare) {
      throw new Refused(
        'same-player',
        `${gone.name} and ${kept.name} have both entered ${event.info.name}, so they cannot be one person`,
      )
    }
    for (const entrant of spare) deleteEntrant(store, id, entrant)
    refold(store, id)
  }
  handOverEntries(store, gone.id, kept.id)
}
