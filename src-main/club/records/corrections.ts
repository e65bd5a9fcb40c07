import type { Input } from '#shared/contract'
import { Refused } from '#shared/result'
import { pairName } from '#shared/words'
import { correctInEvent, voidGameInEvent, voidInEvent } from '../events/amend'
import type { Amending, GameChanges, Voiding } from '../events/amend'
import { eventAt } from '../events/catch-up'
import { retally } from '../play/results'
import { gameById } from '../play/loaded-games'
import { writeLine } from '../../store/club-log'
import { markVoided, type StoredGame } from '../../store/games/games'
import { rebuildRatings } from '../../store/records/ratings'
import type { Store, Transaction } from '../../store/store'

/** Strikes a result out, or restores it, leaving every table as if it had always been so. */
export function voidGame(store: Store, { game: id, ...voiding }: Voiding & { game: number }): void {
  store.transaction((store) => {
    const game = gameById(store, id)
    if (game.resultNo === null)
      throw new Refused('not-allowed', 'Only a finished game can be voided')
    if (game.voided === voiding.voided)
      throw new Refused('stale', `That game is ${game.voided ? 'already' : 'not'} void`)
    const event = game.eventId === null ? null : eventAt(store, game.eventId, voiding.at)
    const alone = voiding.voided ? { voided: [id], restored: [] } : { voided: [], restored: [id] }
    markGames(store, (event && voidGameInEvent(store, event, game, voiding)) ?? alone, voiding.at)
  })
}

/** The same for anything in an event's list of results, whether it came from a game or not. */
export function voidResult(
  store: Store,
  { event, result, ...voiding }: Voiding & { event: number; result: number },
): void {
  store.transaction((store) => {
    const games = voidInEvent(store, eventAt(store, event, voiding.at), result, voiding)
    markGames(store, games, voiding.at)
  })
}

/** Changes an event's result where it stands. A game that the other side won is voided. */
export function correctResult(
  store: Store,
  { event, ...correction }: Input<'correctResult'> & Amending,
): void {
  store.transaction((store) => {
    const { at } = correction
    markGames(store, correctInEvent(store, eventAt(store, event, at), correction), at)
  })
}

/** A finished game as the club log tells of it: the winners first, as the score has them. */
export function namedGame({ mode, seats, score }: StoredGame) {
  const names = seats.toSorted((a, b) => a.place! - b.place!).map(({ name }) => name)
  const pairs = mode === 'doubles' && [names.slice(0, 2), names.slice(2)].map(pairName)
  return { names: pairs || names, score }
}

function markGames(store: Transaction, changes: GameChanges, at: number): void {
  const games = [...changes.voided, ...changes.restored].map((id) => gameById(store, id))
  for (const game of games) {
    const { id, eventId } = game
    const voided = changes.voided.includes(id)
    retally(store, id, () => markVoided(store, id, voided))
    const type = voided ? 'void' : 'restore'
    writeLine(store, at, { type, ...namedGame(game) }, { gameId: id, eventId })
  }
  if (changes.rerate || games.some(({ rated }) => rated)) rebuildRatings(store)
}
