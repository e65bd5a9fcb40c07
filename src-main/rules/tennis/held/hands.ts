import { refuse, type Refusal } from '#shared/result'
import type { Hands, Seat, TennisCue, TennisSetup } from '#shared/tennis/types'
import { list } from '#shared/words'
import type { Dice } from '../../dice'

export const HAND_SIZE = 3

export const lowToHigh = (hand: readonly number[]) => hand.toSorted((a, b) => a - b)

export const dealHand = (dice: Dice) =>
  lowToHigh(Array.from({ length: HAND_SIZE }, () => dice.roll(20)))

export const dealHands = (seats: number, dice: Dice): Hands =>
  Array.from({ length: seats }, () => dealHand(dice))

export function whyNotHeld(
  hand: readonly number[],
  name: string,
  die?: number,
): Refusal | undefined {
  if (die !== undefined && hand.includes(die)) return undefined
  const holds = `${name} holds ${list(hand.map(String))}`
  return refuse(
    'illegal-move',
    die === undefined ? `${holds}: choose one` : `${holds}, but no ${die}`,
  )
}

export function exchanged(hands: Hands, seat: Seat, spent: number, drawn: number): Hands {
  const hand = hands[seat]!
  return hands.with(seat, lowToHigh(hand.with(hand.indexOf(spent), drawn)))
}

/** Every die that a seat rolled. A held die counts once, when it is rolled, spent or not. */
export function rollsOf({ held }: TennisSetup, cues: readonly TennisCue[], seat: Seat) {
  const since = cues.flatMap((cue) =>
    cue.type === 'stroke' && cue.seat === seat ? (cue.stroke.draw ?? cue.roll) : [],
  )
  return [...(held?.[seat] ?? []), ...since]
}
