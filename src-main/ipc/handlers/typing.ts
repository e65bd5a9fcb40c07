import type { typingCalls } from '#shared/contract/typing'
import { inTransaction } from '../../club/context'
import { eventAt } from '../../club/events/catch-up'
import { loadEvent } from '../../club/events/event'
import { join } from '../../club/events/members'
import { readScore } from '../../club/events/read-score'
import { addResult, readFriendly } from '../../club/records/friendlies'
import { addPlayers } from '../../club/records/players'
import type { Handlers } from '../handler'

export const typingHandlers: Handlers<typeof typingCalls> = {
  readScore: ({ store }, input) => readScore(loadEvent(store, input.event), input),
  readFriendly: (_, input) => readFriendly(input),
  addResult: (club, input) => inTransaction(club, (club) => addResult(club, input)),
  correctFriendly: (club, input) => club.bulk.run('correctFriendly', { ...input, at: club.now() }),
  addPlayers: ({ store }, { names }) => store.transaction((store) => addPlayers(store, names)),
  joinMany: (club, { event, entrants }) =>
    inTransaction(club, (club) => {
      for (const members of entrants) join(club, eventAt(club.store, event, club.now()), members)
    }),
}
