import type { LadderEntry } from '#shared/events/ladder'
import type { MatchResult } from '#shared/events/types'
import { must } from '#shared/result'
import * as ladders from '../../rules/events/ladder'
import * as tournaments from '../../rules/events/tournament'
import { writeLine } from '../../store/club-log'
import { addEntry } from '../../store/event-log'
import type { Store, Transaction } from '../../store/store'
import { refold } from './digest'
import { asLadder, type ClubEvent, type LadderEvent } from './event'

/** Checks an entry against the ladder's rules, and logs it. */
export function enterOnLadder(
  store: Transaction,
  { info, ladder }: LadderEvent,
  entry: LadderEntry,
  gameId: number | null = null,
): LadderEvent {
  for (const each of must(ladders.apply(ladder, entry)).entries) {
    addEntry(store, info.id, each, { at: each.at, gameId })
  }
  return asLadder(refold(store, info.id))
}

/** The same for a fixture's result, in any kind of event. */
export function enterFixture(
  store: Transaction,
  event: ClubEvent,
  fixture: number,
  result: MatchResult,
  { at, gameId = null }: { at: number; gameId?: number | null },
): ClubEvent {
  if ('ladder' in event) {
    return enterOnLadder(store, event, { type: 'result', challenge: fixture, result, at }, gameId)
  }
  const { entry } = must(tournaments.record(event.tournament, fixture, result))
  addEntry(store, event.info.id, entry, { at, gameId })
  return refold(store, event.info.id)
}

/** Writes a line about an event in the club's log. */
export function tellClub(
  store: Store,
  { info }: ClubEvent,
  { text, ...line }: { at: number; type: string; text: string },
): void {
  writeLine(store, { ...line, text: `${info.name}: ${text}`, eventId: info.id })
}
