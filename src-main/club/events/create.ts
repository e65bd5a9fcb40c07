import type { EventPlan } from '#shared/contract/events'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import { cleanName } from '#shared/names'
import { Refused, must } from '#shared/result'
import { create } from '../../rules/events/tournament'
import type { Context, WithEntropy } from '../context'
import { heroCalled } from '../../rules/hero-run/heroes'
import { insertEntrant } from '../../store/event-entrants'
import { hasFinishedGame } from '../../store/event-games'
import { addEntry } from '../../store/event-log'
import { insertEvent, removeEvent } from '../../store/events'
import type { Store } from '../../store/store'
import { refold } from './digest'
import { admit, seeded } from './entering'
import type { ClubEvent } from './event'

export const LADDER_FULL = `A ladder has room for ${MOST_ENTRANTS} at a time`

export async function createEvent(club: Context & WithEntropy, plan: EventPlan): Promise<number> {
  const { store } = club
  const { kind, terms } = plan
  const name = must(cleanName(plan.name))
  if (terms.mode === 'race') must(heroCalled(terms.hero))
  const setup = await setupOf(plan)

  return store.transaction((store) => {
    const at = club.now()
    const id = insertEvent(store, { name, kind, terms, startedAt: at }, setup)
    for (const members of seeded(club, admit(store, plan, plan.entrants), plan.seeding, terms)) {
      const entrant = insertEntrant(store, id, members)
      if (kind === 'ladder') addEntry(store, id, { type: 'join', entrant, at }, { at })
    }
    refold(store, id)
    return id
  })
}

/** A draw knows only seeds, so it is made before the transaction, which cannot wait for it. */
async function setupOf({ kind, entrants, ladder = {} }: EventPlan): Promise<object> {
  if (kind !== 'ladder') return must(await create(kind, [...entrants.keys()])).draw
  if (entrants.length > MOST_ENTRANTS) throw new Refused('bad-entrants', LADDER_FULL)
  return ladder
}

/** An event set up by mistake can go, for as long as the club would lose no result with it. */
export function canDelete(store: Store, { info, log }: ClubEvent): boolean {
  const decided = log.some(({ type, voided }) => !voided && ['result', 'forfeit'].includes(type))
  return !decided && !hasFinishedGame(store, info.id)
}

export function deleteEvent(store: Store, event: ClubEvent): void {
  if (!canDelete(store, event)) {
    throw new Refused('not-allowed', `${event.info.name} has results, so it cannot be deleted`)
  }
  removeEvent(store, event.info.id)
}
