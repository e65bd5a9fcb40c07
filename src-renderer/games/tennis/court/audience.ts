import type { Courtside } from '#shared/events/courtside'
import type { SeatInfo } from '#shared/games'
import type { Pair, Prize, Side } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import { heatOf, LONG_RALLY, tensionOf } from './tension'

/** Who in the room cares how a point goes. */
export interface Audience {
  /** By side, whether a person plays on it. */
  readonly people: readonly [boolean, boolean]
  readonly backers: Pair
  /** It is a night's final. */
  readonly final: boolean
}

export function audienceOf(seats: readonly SeatInfo[], night: Courtside | null): Audience {
  const person = (side: Side) => seats.some(({ level }, seat) => seat % 2 === side && !level)
  const backers = (side: Side) => night?.sitters.filter(({ backs }) => backs === side).length ?? 0
  return {
    people: [person(0), person(1)],
    backers: [backers(0), backers(1)],
    final: night?.final ?? false,
  }
}

/** Sounds come a little from the end of the court at which they are made. Even seats are on the left. */
export const panOf = (seat: number) => (seat % 2 === 0 ? -0.3 : 0.3)

/** The computer has won it from a person. */
export const isSetback = ({ people }: Audience, winner: Side) =>
  !people[winner] && people[1 - winner]!

const PRIZES: Record<Prize, number> = { point: 0, game: 0.1, set: 0.3, match: 0.5 }

/** How loudly a point is cheered and groaned at, each from 0, for not at all, to 1. */
export function crowdAt(
  board: Pick<TennisView, 'call' | 'rally'>,
  audience: Audience,
  { side, prize }: { readonly side: Side; readonly prize: Prize },
) {
  const { backers, final } = audience
  const rally = board.rally >= LONG_RALLY ? 0.4 * heatOf(board) : 0
  const stakes = 0.15 * tensionOf(board) + PRIZES[prize] + rally + (final ? 0.25 : 0)
  const from = (backing: number) => Math.min(1, stakes + 0.08 * Math.min(backing, 4))
  // The crowd is on a person's side, and gives the computer only polite applause.
  if (isSetback(audience, side) && backers[side] === 0)
    return { cheer: Math.min(stakes, 0.1), groan: from(backers[1 - side]!) }
  return { cheer: from(backers[side]), groan: backers[1 - side] ? from(backers[1 - side]!) / 2 : 0 }
}
