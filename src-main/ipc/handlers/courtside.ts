import type { courtsideCalls } from '#shared/contract/courtside'
import { inTransaction } from '../../club/context'
import { backSide } from '../../club/events/backing'
import { courtsideOf } from '../../club/events/courtside'
import { loadEvent } from '../../club/events/event'
import type { Handlers } from '../handler'

export const courtsideHandlers: Handlers<typeof courtsideCalls> = {
  courtside: ({ store }, { event, game }) => courtsideOf(store, loadEvent(store, event), game),
  backSide: (club, input) => inTransaction(club, (club) => backSide(club, input)),
}
