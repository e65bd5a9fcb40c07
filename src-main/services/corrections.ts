import { Refused } from '#shared/result'
import { retally } from '../play/results'
import { gameById } from '../play/tables'
import { writeLine } from '../store/club-log'
import { markVoided, seatPlayer } from '../store/games'
import { deletePlayer, haveSharedAGame, seatsOfPlayer } from '../store/players'
import { rebuildRatings } from '../store/ratings'
import type { Store } from '../store/store'
import { playerById } from './players'

/** Strikes a result out, or restores it, leaving every table as if it had always been so. */
export function voidGame(
  store: Store,
  { game: id, voided, at }: { game: number; voided: boolean; at: number },
): void {
  store.transaction(() => {
    const game = gameById(store, id)
    if (game.resultNo === null)
      throw new Refused('not-allowed', 'Only a finished game can be voided')
    if (game.voided === voided)
      throw new Refused('stale', `That game is ${voided ? 'already' : 'not'} void`)
    retally(store, id, () => markVoided(store, id, voided))
    if (game.rated) rebuildRatings(store)
    const text = `${voided ? 'Voided' : 'Restored'} the game of ${game.seats.map(({ name }) => name).join(', ')} (${game.summary})`
    writeLine(store, { at, type: voided ? 'void' : 'restore', text, gameId: id })
  })
}

/** Gives all of one player's games to another, and removes the first. */
export function mergePlayers(
  store: Store,
  { player, into, at }: { player: number; into: number; at: number },
  onProgress: (done: number) => void,
): void {
  store.transaction(() => {
    const [gone, kept] = [playerById(store, player), playerById(store, into)]
    if (gone.id === kept.id)
      throw new Refused('same-player', `${gone.name} cannot be merged with themselves`)
    if (haveSharedAGame(store, gone.id, kept.id)) {
      throw new Refused(
        'same-player',
        `${gone.name} and ${kept.name} have shared a game, so they cannot be one person`,
      )
    }
    seatsOfPlayer(store, gone.id).forEach(({ game, seat }, index, all) => {
      retally(store, game, () => seatPlayer(store, game, seat, kept))
      onProgress(index / all.length)
    })
    deletePlayer(store, gone.id)
    rebuildRatings(store)
    writeLine(store, { at, type: 'merge', text: `Merged ${gone.name} into ${kept.name}` })
  })
}
