import type { listCalls } from '#shared/contract/lists'
import { inTransaction } from '../../club/context'
import { eventAt } from '../../club/events/catch-up'
import { join } from '../../club/events/members'
import { addPlayer } from '../../club/records/players'
import type { Handlers } from '../handler'

export const listHandlers: Handlers<typeof listCalls> = {
  addPlayers: ({ store }, { names }) =>
    store.transaction((store) => names.map((name) => addPlayer(store, name))),
  joinMany: (club, { event, entrants }) =>
    inTransaction(club, (club) => {
      for (const members of entrants) join(club, eventAt(club.store, event, club.now()), members)
    }),
}
