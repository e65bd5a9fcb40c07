import type { Input } from '#shared/contract'
import { Refused } from '#shared/result'
import { correctInEvent, voidGameInEvent, voidInEvent } from '../events/amend'
import type { Amending, GameChanges, Voiding } from '../events/amend'
import { eventAt } from '../events/catch-up'
import { mergeEntrants } from '../events/players'
import { retally } from '../play/results'
import { gameById } from '../play/loaded-games'
import { writeLine } from '../../store/club-log'
import { markVoided, seatPlayer } from '../../store/games/games'
import { deletePlayer, haveSharedAGame, seatsOfPlayer } from '../../store/players'
import { rebuildRatings } from '../../store/records/ratings'
import type { Store, Transaction } from '../../store/store'
import { replaceInSetUp } from './last-seats'
import { playerById } from './players'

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

function markGames(store: Transaction, changes: GameChanges, at: number): void {
  const games = [...changes.voided, ...changes.restored].map((id) => gameById(store, id))
  for (const { id, seats, score, eventId } of games) {
    const voided = changes.voided.includes(id)
    retally(store, id, () => markVoided(store, id, voided))
    // The winners first, as the score has them.
    const names = seats.toSorted((a, b) => a.place! - b.place!).map(({ name }) => name)
    const type = voided ? 'void' : 'restore'
    writeLine(store, at, { type, names, score }, { gameId: id, eventId })
  }
  if (changes.rerate || games.some(({ rated }) => rated)) rebuildRatings(store)
}

/** Gives all of one player's games and places in events to another, and removes the first. */
export function mergePlayers(
  store: Store,
  { player, into, at }: { player: number; into: number; at: number },
  onProgress: (done: number) => void,
): void {
  store.transaction((store) => {
    const [gone, kept] = [playerById(store, player), playerById(store, into)]
    if (gone.id === kept.id)
      throw new Refused('same-player', `${gone.name} cannot be merged with themselves`)
    if (haveSharedAGame(store, gone.id, kept.id)) {
      throw new Refused(
        'same-player',
        `${gone.name} and ${kept.name} have shared a game, so they cannot be one person`,
      )
    }
    mergeEntrants(store, gone, kept)
    seatsOfPlayer(store, gone.id).forEach(({ game, seat }, index, all) => {
      retally(store, game, () => seatPlayer(store, game, seat, kept))
      onProgress(index / all.length)
    })
    deletePlayer(store, gone.id)
    replaceInSetUp(store, gone.name, { kind: 'player', name: kept.name })
    rebuildRatings(store)
    writeLine(store, at, { type: 'merge', gone: gone.name, kept: kept.name })
  })
}
