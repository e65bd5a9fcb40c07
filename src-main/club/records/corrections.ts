import { Refused } from '#shared/result'
import { eventAt } from '../events/deadlines'
import { mergeEntries } from '../events/members'
import { amendEvent } from '../events/voids'
import { retally } from '../play/results'
import { gameById } from '../play/tables'
import { writeLine } from '../../store/club-log'
import { markVoided, seatPlayer } from '../../store/games'
import { deletePlayer, haveSharedAGame, seatsOfPlayer } from '../../store/players'
import { rebuildRatings } from '../../store/ratings'
import type { Store, Transaction } from '../../store/store'
import { replaceInSetUp } from './last-seats'
import { playerById } from './players'

interface Voiding {
  readonly voided: boolean
  readonly confirmed?: boolean
  readonly at: number
}

/** Strikes a result out, or restores it, leaving every table as if it had always been so. */
export function voidGame(store: Store, { game: id, ...voiding }: Voiding & { game: number }): void {
  store.transaction((store) => {
    const game = gameById(store, id)
    if (game.resultNo === null)
      throw new Refused('not-allowed', 'Only a finished game can be voided')
    if (game.voided === voiding.voided)
      throw new Refused('stale', `That game is ${game.voided ? 'already' : 'not'} void`)
    const event = game.eventId === null ? null : eventAt(store, game.eventId, voiding.at)
    // A tied duel has no result in its event.
    const result = event?.log.find(({ type, gameId }) => type === 'result' && gameId === id)
    markGames(store, event && result ? amendEvent(store, event, result.id, voiding) : [id], voiding)
  })
}

/** The same for anything in an event's list of results, whether it came from a game or not. */
export function voidResult(
  store: Store,
  { event, result, ...voiding }: Voiding & { event: number; result: number },
): void {
  store.transaction((store) => {
    const games = amendEvent(store, eventAt(store, event, voiding.at), result, voiding)
    markGames(store, games, voiding)
  })
}

function markGames(store: Transaction, ids: readonly number[], { voided, at }: Voiding): void {
  const games = ids.map((id) => gameById(store, id))
  for (const { id, seats, summary, eventId } of games) {
    retally(store, id, () => markVoided(store, id, voided))
    const text = `${voided ? 'Voided' : 'Restored'} the game of ${seats.map(({ name }) => name).join(', ')} (${summary})`
    writeLine(store, { at, type: voided ? 'void' : 'restore', text, gameId: id, eventId })
  }
  if (games.some(({ rated }) => rated)) rebuildRatings(store)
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
    mergeEntries(store, gone, kept)
    seatsOfPlayer(store, gone.id).forEach(({ game, seat }, index, all) => {
      retally(store, game, () => seatPlayer(store, game, seat, kept))
      onProgress(index / all.length)
    })
    deletePlayer(store, gone.id)
    replaceInSetUp(store, gone.name, { kind: 'player', name: kept.name })
    rebuildRatings(store)
    writeLine(store, { at, type: 'merge', text: `Merged ${gone.name} into ${kept.name}` })
  })
}
