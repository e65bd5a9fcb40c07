import type { Input } from '#shared/contract'
import type { Sitter } from '#shared/games'
import { Refused } from '#shared/result'
import { namesInSeats } from '#shared/seat-names'
import { writeLine } from '../../store/club-log'
import { rateAsSeated, reseat, type NewSeat, type StoredGame } from '../../store/games/games'
import { latestResultNo } from '../../store/games/logs'
import { playerCalled } from '../../store/players'
import { noteAttempt } from '../../store/records/daily'
import { rebuildRatings } from '../../store/records/ratings'
import type { Store, Transaction } from '../../store/store'
import { gameById } from '../play/loaded-games'
import { retally } from '../play/results'
import { mustSitApart, playerNamed } from '../play/seating'
import { namedGame } from './corrections'
import { nameInSetUp } from './last-seats'

type Moves = Input<'moveSeats'>['seats']

/** Gives seats of a finished game to other players or to guests, as if they had played it. */
export function moveSeats(
  store: Store,
  { game: id, seats: moves, at }: Input<'moveSeats'> & { at: number },
): void {
  store.transaction((store) => {
    const game = gameById(store, id)
    mustBeMovable(game)
    const seats = seatsAfter(store, game, moves)
    const moved = game.seats.flatMap((from, seat) => {
      const to = seats[seat]!
      return to.playerId === from.playerId ? [] : { seat, from, to }
    })
    if (moved.length === 0) return

    retally(store, id, () => {
      for (const { seat, to } of moved) reseat(store, id, seat, to)
      rateAsSeated(
        store,
        id,
        seats.every(({ playerId }) => playerId !== null),
      )
      noteAttempt(store, id)
    })
    if (game.rated || gameById(store, id).rated) rebuildRatings(store)
    const told = moved.map(({ from, to }) => ({
      from: from.name,
      to: to.playerId === null ? null : to.name,
    }))
    if (game.resultNo === latestResultNo(store)) nameInSetUp(store, game, told)
    writeLine(store, at, { type: 'move', ...namedGame(game), moves: told }, { gameId: id })
  })
}

function mustBeMovable({ resultNo, eventName }: StoredGame): void {
  if (resultNo === null)
    throw new Refused('not-allowed', 'A seat can be moved once its game is over')
  if (eventName === null) return
  throw new Refused(
    'not-allowed',
    `${eventName} says who played that game: correct or void its result there`,
  )
}

function seatsAfter(store: Transaction, game: StoredGame, moves: Moves): NewSeat[] {
  const seats: NewSeat[] = [...game.seats]
  for (const { seat, name } of moves) {
    const now = seats[seat]
    if (!now) throw new Refused('not-found', 'The game has no such seat')
    if (now.level) throw new Refused('not-allowed', "A computer's seat cannot be moved")
    // Whoever has the seat may keep it, even if they have retired.
    if (now.playerId === (name === null ? null : playerCalled(store, name)?.id)) continue
    const player = name === null ? undefined : playerNamed(store, name)
    seats[seat] = {
      name: player?.name ?? guestBeside(seats.toSpliced(seat, 1)),
      playerId: player?.id ?? null,
      level: null,
    }
  }
  mustSitApart(seats)
  return seats
}

function guestBeside(others: readonly NewSeat[]): string {
  const taken = others.map(({ name }): Sitter => ({ kind: 'player', name }))
  return namesInSeats([...taken, { kind: 'guest' }]).at(-1)!
}
