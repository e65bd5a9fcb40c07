import type { Entrant, EventInfo } from '#shared/events/event'
import type { LadderEntry, LadderSettings } from '#shared/events/ladder'
import type { TournamentEntry } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { Refused } from '#shared/result'
import * as ladders from '../../rules/events/ladder'
import * as tournaments from '../../rules/events/tournament'
import { entrantsOf } from '../../store/event-entrants'
import { eventLog, type Kept } from '../../store/event-log'
import { eventSetup, findEvent } from '../../store/events'
import type { Store } from '../../store/store'

interface Loaded<Entry> {
  readonly info: EventInfo
  readonly entrants: readonly Entrant[]
  readonly log: readonly Kept<Entry>[]
}

export type LadderEvent = Loaded<LadderEntry> & { readonly ladder: ladders.Ladder }
export type TournamentEvent = Loaded<TournamentEntry> & {
  readonly tournament: tournaments.Tournament
}

/** A stored event, with its log folded. */
export type ClubEvent = LadderEvent | TournamentEvent

export function loadEvent(store: Store, id: number): ClubEvent {
  const info = findEvent(store, id)
  if (!info) throw new Refused('not-found', 'There is no such event')
  const entrants = entrantsOf(store, id)
  if (info.kind === 'ladder') {
    const log = eventLog<LadderEntry>(store, id)
    const ladder = ladders.rebuild(eventSetup<LadderSettings>(store, id), log)
    return { info, entrants, log, ladder }
  }
  const log = eventLog<TournamentEntry>(store, id)
  const draw = eventSetup<tournaments.Tournament['draw']>(store, id)
  const setup = { kind: info.kind, entrants: entrants.map((entrant) => entrant.id), draw }
  return { info, entrants, log, tournament: tournaments.rebuild(setup, log) }
}

export function asLadder(event: ClubEvent): LadderEvent {
  if ('ladder' in event) return event
  throw new Refused('not-allowed', `${event.info.name} is a tournament, not a ladder`)
}

export function entrantIn({ entrants, info }: ClubEvent, id: EntrantId): Entrant {
  const entrant = entrants.find((each) => each.id === id)
  if (!entrant) throw new Refused('not-entered', `They are not in ${info.name}`)
  return entrant
}

export function championsOf(event: ClubEvent): EntrantId[] {
  if ('tournament' in event) return tournaments.champions(event.tournament)
  const champion = ladders.champion(event.ladder)
  return champion === null ? [] : [champion]
}
