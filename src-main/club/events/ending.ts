import type { Input } from '#shared/contract'
import type { InTransaction } from '../context'
import type { ClubEvent } from './event'
import { perform } from './log'
import { mustBeActive } from './members'

export function callFinal(
  club: InTransaction,
  event: ClubEvent,
  { finalists }: Input<'callFinal'>,
) {
  for (const entrant of finalists) mustBeActive(event, entrant, ', so cannot play the final')
  perform(club.store, event, 'final', { finalists, at: club.now() })
}

export function reopen(club: InTransaction, event: ClubEvent): void {
  perform(club.store, event, 'reopen', { at: club.now() })
}
