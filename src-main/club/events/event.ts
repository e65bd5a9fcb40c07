import type { Entrant, EventInfo, Member } from '#shared/events/event'
import type { EntrantId, EventSide } from '#shared/events/types'
import { Refused } from '#shared/result'
import type { Folded } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { matchUnder } from '../../rules/games'
import { entrantsOf } from '../../store/events/event-entrants'
import { earlierTermsOf, findEvent, type EarlierTerms } from '../../store/events/events'
import type { Store } from '../../store/store'
import { foldOf } from './folds'

/** A stored event, with its log folded. */
export interface ClubEvent extends Folded {
  readonly info: EventInfo
  readonly entrants: ReadonlyMap<EntrantId, Entrant>
  readonly earlierTerms: readonly EarlierTerms[]
}

export function loadEvent(store: Store, id: number): ClubEvent {
  const info = findEvent(store, id)
  if (!info) throw new Refused('not-found', 'There is no such event')
  const entrants = new Map(entrantsOf(store, id).map((entrant) => [entrant.id, entrant]))
  const folded = foldOf(store, id, EVENT_FORMATS[info.kind], [...entrants.keys()])
  return { ...folded, info, entrants, earlierTerms: earlierTermsOf(store, id) }
}

/** A match keeps the terms under which it was begun. */
export const matchOf = ({ info, earlierTerms }: ClubEvent, { id, round }: Fixture) =>
  matchUnder((earlierTerms.find(({ fixtures }) => fixtures.includes(id)) ?? info).terms, round)

export function entrantIn({ entrants, info }: ClubEvent, id: EntrantId): Entrant {
  const entrant = entrants.get(id)
  if (!entrant) throw new Refused('not-entered', `They are not in ${info.name}`)
  return entrant
}

export const membersOf = (event: ClubEvent, side: EventSide): Member[] =>
  side.flatMap((entrant) => entrantIn(event, entrant).members)

export const retiredIn = (event: ClubEvent, side: EventSide) =>
  membersOf(event, side).find(({ retired }) => retired)
