import { seededDice, type Dice } from '../../rules/dice'
import { deleteDeal, findDeal, saveDeal, type Deal } from '../../store/games/deals'
import type { NewGame, NewSeat } from '../../store/games/games'
import type { Transaction } from '../../store/store'
import type { Context, InTransaction, WithEntropy } from '../context'

// A match shows its toss and its held dice before anyone is committed to it. So that no way of
// starting again can improve them, the same players get the same deal until a ranked match between
// them has a result. The dice rolled in play are no part of it: those are new every time.

type Dealing = InTransaction<Context & WithEntropy>
type Seats = readonly Pick<NewSeat, 'playerId' | 'level' | 'rival' | 'name'>[]

/** Rated, or played for an event or on the Tour. */
export const isRanked = (
  { rated, eventId }: Partial<Pick<NewGame, 'rated' | 'eventId'>>,
  seats: Seats,
) => Boolean(rated || eventId || seats.some(({ rival }) => rival))

const playersIn = (seats: Seats) =>
  seats.map(({ playerId, rival, level }) => playerId ?? rival ?? level)

function dealFor(club: Dealing, seats: Seats): Deal {
  const players = playersIn(seats)
  return findDeal(club.store, players) ?? saveDeal(club.store, players, club.entropy())
}

export const tossDice = (club: Dealing, seats: Seats): Dice => seededDice(dealFor(club, seats).seed)

/** A hand goes with its player, whichever seat they take. */
export function handDice(club: Dealing, seats: Seats, seat: number): Dice {
  const { playerId, name } = seats[seat]!
  const { seed, dealtTo } = dealFor(club, seats)
  return seededDice(seed, 'hand', playerId === null ? name : (dealtTo[playerId] ?? playerId))
}

export const useUpDeal = (store: Transaction, seats: Seats) => deleteDeal(store, playersIn(seats))
