import type { Entry } from '#shared/events/types'
import { must } from '#shared/result'
import type { EventFacts } from '../../rules/club-log'
import { append, entriesFor, type Folded } from '../../rules/events/folded'
import type { Action, Actions, Fixture } from '../../rules/events/format'
import { isBetween } from '../../rules/events/sides'
import { writeLine } from '../../store/club-log'
import { gamesUnderWay, type EventGame } from '../../store/events/event-games'
import { addEntry } from '../../store/events/event-log'
import { saveDigest } from '../../store/events/events'
import { deleteGame } from '../../store/games/games'
import type { Store, Transaction } from '../../store/store'
import type { ClubEvent } from './event'
import { namedResult } from './words'

/** Asks something of an event's format, and logs its answer. `event` is kept up to date. */
export function perform<Name extends keyof Actions>(
  store: Transaction,
  event: ClubEvent,
  name: Name,
  action: Action<Name>,
  gameId: number | null = null,
): void {
  logEntries(store, event, must(entriesFor(event, name, action)), gameId)
  followUp(store, event, action.at)
}

export function logEntries(
  store: Transaction,
  event: ClubEvent,
  entries: readonly Entry[],
  gameId: number | null = null,
): void {
  for (const entry of entries) append(event, addEntry(store, event.info.id, entry, gameId))
}

/** Ends every change: logs what has fallen due, drops stranded games, and saves what lists show. */
export function followUp(store: Transaction, event: ClubEvent, now: number): void {
  const { format, state, log, info } = event
  for (const entry of format.due?.(state, now) ?? []) {
    logEntries(store, event, [entry])
    const report = format.report(state, log.at(-1)!)
    if (!report || !('result' in report)) continue
    addToClubLog(store, event, entry.at, { type: 'overdue', ...namedResult(event, report) })
  }
  for (const { id } of strandedGames(store, info.id, event)) deleteGame(store, id)
  saveDigest(store, info.id, format.digest(state), format.champions(state))
}

export const canReopen = (folded: Folded) => entriesFor(folded, 'reopen', { at: 0 }).ok

/** The games under way whose sides no longer have that fixture to play, nor would on reopening. */
export function strandedGames(store: Store, id: number, folded: Folded): EventGame[] {
  if (canReopen(folded)) return []
  const { format, state } = folded
  const games = gamesUnderWay(store, id)
  const open = games.length > 0 ? format.fixtures(state) : []
  return games.filter(
    (game) =>
      !open.some((fixture) => fixture.id === game.fixture && isBetween(fixture, game.leads)),
  )
}

/** Deletes games that were only opened, so that they start afresh with other players or terms. */
export function dropUnhitGames(
  store: Transaction,
  { info, format, state }: ClubEvent,
  which: (fixture: Fixture) => boolean = () => true,
): void {
  const ids = format.fixtures(state).flatMap((fixture) => (which(fixture) ? fixture.id : []))
  for (const { id, fixture, untouched } of gamesUnderWay(store, info.id)) {
    if (untouched && ids.includes(fixture)) deleteGame(store, id)
  }
}

export function addToClubLog(
  store: Store,
  { info }: ClubEvent,
  at: number,
  facts: EventFacts,
): void {
  const { id: eventId, name, kind } = info
  writeLine(store, at, { ...facts, event: { name, kind } }, { eventId })
}
