import type { Entrant, EventInfo, Member } from '#shared/events/event'
import type { EntrantId, EventSide } from '#shared/events/types'
import { Refused } from '#shared/result'
import { foldLog, type Folded } from '../../rules/events/folded'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { entrantsOf } from '../../store/event-entrants'
import { eventLog } from '../../store/event-log'
import { eventSetup, findEvent } from '../../store/events'
import type { Store } from '../../store/store'

/** A stored event, with its log folded. */
export interface ClubEvent extends Folded {
  readonly info: EventInfo
  readonly entrants: ReadonlyMap<EntrantId, Entrant>
}

export function loadEvent(store: Store, id: number): ClubEvent {
  const info = findEvent(store, id)
  if (!info) throw new Refused('not-found', 'There is no such event')
  const entrants = new Map(entrantsOf(store, id).map((entrant) => [entrant.id, entrant]))
  const format = EVENT_FORMATS[info.kind]
  const setup = eventSetup(store, id)
  const folded = foldLog({ format, setup, entered: [...entrants.keys()] }, eventLog(store, id))
  return { ...folded, info, entrants }
}

export function entrantIn({ entrants, info }: ClubEvent, id: EntrantId): Entrant {
  const entrant = entrants.get(id)
  if (!entrant) throw new Refused('not-entered', `They are not in ${info.name}`)
  return entrant
}

export const membersOf = (event: ClubEvent, side: EventSide): Member[] =>
  side.flatMap((entrant) => entrantIn(event, entrant).members)

export const retiredIn = (event: ClubEvent, side: EventSide) =>
  membersOf(event, side).find(({ retired }) => retired)
