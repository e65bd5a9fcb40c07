import type { Input } from '#shared/contract'
import { Refused } from '#shared/result'
import { entriesFor } from '../../rules/events/folded'
import { isPlayOf, type Played } from '../../rules/played'
import { leadsOf } from '../../store/events/event-games'
import type { StoredGame } from '../../store/games/games'
import type { Transaction } from '../../store/store'
import type { InTransaction } from '../context'
import { loadGame } from '../play/loaded-games'
import { eventAt } from './catch-up'
import { loadEvent } from './event'
import { perform } from './log'

export const firstPointIsOver = (played: Played) =>
  isPlayOf('tennis', played) && played.cues.some(({ type }) => type === 'point')

export function backSide(club: InTransaction, { game: id, entrant, side }: Input<'backSide'>) {
  const { store } = club
  const { game, played } = loadGame(store, id)
  if (game.eventId === null) throw new Refused('not-allowed', 'Backing is for a games night')
  if (game.resultNo !== null) throw new Refused('game-over', 'The match is already over')
  const at = club.now()
  perform(store, eventAt(store, game.eventId, at), 'backSide', {
    fixture: game.fixture!,
    entrant,
    backed: side === null ? null : leadsOf(store, id)[side],
    late: firstPointIsOver(played),
    at,
  })
}

/** A game forgets a point that is undone, but the room has seen it, so the night remembers. */
export function keepBackingClosed(
  store: Transaction,
  game: StoredGame,
  played: Played,
  at: number,
) {
  if (game.eventId === null || !firstPointIsOver(played)) return
  const event = loadEvent(store, game.eventId)
  const action = { fixture: game.fixture!, at }
  if (entriesFor(event, 'closeBacking', action).ok) perform(store, event, 'closeBacking', action)
}
