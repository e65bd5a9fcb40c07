import type { Player } from '#shared/club'
import type { Sitter } from '#shared/games'
import { cleanName, keptName, nameKey } from '#shared/names'
import { Refused, must } from '#shared/result'
import { namesInSeats } from '#shared/seat-names'
import type { NewSeat } from '../../store/games/games'
import { insertPlayer, playerCalled } from '../../store/players'
import type { Transaction } from '../../store/store'

/** The active player with a name, made if the club has none. */
export function playerNamed(store: Transaction, typed: string): Player {
  const clean = () => must(cleanName(typed))
  const player =
    playerCalled(store, must(keptName(typed))) ??
    playerCalled(store, clean()) ??
    insertPlayer(store, clean())
  mustBeActive(player)
  return player
}

export function mustBeActive({ name, retired }: Player): void {
  if (!retired) return
  throw new Refused(
    'not-allowed',
    `${name} has retired: bring them back from their page under Players`,
  )
}

export function mustSitApart(seats: readonly NewSeat[]): void {
  const ids = seats.map(({ playerId }) => playerId)
  const twice = seats.find(({ playerId }, seat) => playerId && ids.indexOf(playerId) < seat)
  if (twice) throw new Refused('same-player', `${twice.name} cannot take two seats`)
}

/** Gives every sitter a name that nobody else at the table has. */
export function takeSeats(store: Transaction, sitters: readonly Sitter[]): NewSeat[] {
  const names = namesInSeats(sitters)
  const seats = sitters.map((sitter, seat) => {
    const player = sitter.kind === 'player' ? playerNamed(store, sitter.name) : undefined
    return {
      name: player?.name ?? names[seat]!,
      playerId: player?.id ?? null,
      level: sitter.kind === 'computer' ? sitter.level : null,
    }
  })
  mustSitApart(seats)
  return seats
}

export function sitterIn({ name, playerId, level }: NewSeat): Sitter {
  if (level) return { kind: 'computer', level }
  return playerId === null ? { kind: 'guest' } : { kind: 'player', name }
}

/** Guests and computers keep the names they had, unless a player at the table has since taken one. */
export function seatAgain(store: Transaction, before: readonly NewSeat[]): NewSeat[] {
  if (before.some(({ rival }) => rival)) {
    throw new Refused('not-allowed', 'A rival can be played only on the Tour')
  }
  const seats = takeSeats(store, before.map(sitterIn))
  const distinct = new Set(before.map(({ name }) => nameKey(name))).size === before.length
  return distinct ? seats.map((seat, index) => ({ ...seat, name: before[index]!.name })) : seats
}
