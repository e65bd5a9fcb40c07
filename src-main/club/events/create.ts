import type { EventPlan } from '#shared/contract/events'
import { cleanName } from '#shared/names'
import { Refused, must } from '#shared/result'
import { latestLines } from '../../rules/events/folded'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { matchUnder } from '../../rules/games'
import { insertEntrant } from '../../store/events/event-entrants'
import { hasFinishedGame } from '../../store/events/event-games'
import { insertEvent, removeEvent } from '../../store/events/events'
import type { Store } from '../../store/store'
import type { Context, WithEntropy } from '../context'
import { admit, seeded } from './entrants'
import { loadEvent, type ClubEvent } from './event'
import { followUp, logEntries } from './log'

export async function createEvent(club: Context & WithEntropy, plan: EventPlan): Promise<number> {
  const { store } = club
  const { kind, terms } = plan
  const format = EVENT_FORMATS[kind]
  const name = must(cleanName(plan.name))
  must(matchUnder(terms).check())
  // A setup knows only seeds, so it is made before the transaction, which cannot wait for it.
  const setup = must(await format.setUp(plan))

  return store.transaction((store) => {
    const at = club.now()
    const id = insertEvent(store, { name, kind, terms, startedAt: at }, setup)
    for (const members of seeded(club, admit(store, plan, plan.entrants), plan.seeding, terms)) {
      insertEntrant(store, id, members)
    }
    const event = loadEvent(store, id)
    logEntries(store, event, format.opening?.(event.entered, at) ?? [])
    followUp(store, event, at)
    return id
  })
}

/** An event set up by mistake can go, for as long as the club would lose no result with it. */
export function canDelete(store: Store, event: ClubEvent): boolean {
  for (const line of latestLines(event)) if ('result' in line && !line.entry.voided) return false
  return !hasFinishedGame(store, event.info.id)
}

export function deleteEvent(store: Store, event: ClubEvent): void {
  if (!canDelete(store, event)) {
    throw new Refused('not-allowed', `${event.info.name} has results, so it cannot be deleted`)
  }
  removeEvent(store, event.info.id)
}
