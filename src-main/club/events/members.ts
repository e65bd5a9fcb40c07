import type { Player } from '#shared/club'
import type { Challenge } from '#shared/events/ladder'
import { Refused } from '#shared/result'
import { whyNot } from '../../rules/events/ladder'
import { deleteEntrant, eventsEnteredBy, handOverEntries } from '../../store/event-entrants'
import type { Transaction } from '../../store/store'
import { eventAt } from './deadlines'
import { refold } from './digest'
import { enterOnLadder } from './entries'
import { entrantIn, loadEvent, type ClubEvent, type LadderEvent } from './event'

const entrantsWith = ({ entrants }: ClubEvent, player: number) =>
  entrants
    .filter(({ members }) => members.some(({ playerId }) => playerId === player))
    .map(({ id }) => id)

/**
 * Marks a player who is retiring as away on every ladder, or they could win by a forfeit in a
 * match that nobody can start.
 */
export function sendAway(store: Transaction, player: number, at: number): void {
  for (const id of eventsEnteredBy(store, player)) {
    const event = eventAt(store, id, at)
    if (!('ladder' in event)) continue
    const away = entrantsWith(event, player)
      .map((entrant) => ({ type: 'away', entrant, at }) as const)
      .find((entry) => !whyNot(event.ladder, entry))
    if (away) enterOnLadder(store, event, away)
  }
}

/** The ladder's own rules know nothing of retirement. */
export function makeChallenge(
  store: Transaction,
  event: LadderEvent,
  challenge: Pick<Challenge, 'challenger' | 'defender'>,
  at: number,
): void {
  const retired = entrantIn(event, challenge.challenger).members.find((member) => member.retired)
  if (retired) throw new Refused('not-allowed', `${retired.name} has retired, so cannot challenge`)
  enterOnLadder(store, event, { type: 'challenge', ...challenge, at })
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

/** Gives one player's places in events to another. */
export function mergeEntries(store: Transaction, gone: Player, kept: Player): void {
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
