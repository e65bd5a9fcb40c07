import type { Seat, Side, Stroke } from '#shared/tennis/types'
import type { StrokeOption } from '#shared/tennis/view'
import { toPlay, type Match } from '../match'
import { paceFaced, paceOf, powerSpent, rollNeeded } from '../roll'
import { D20, rulebookOf } from '../rule-sets'
import { otherSide, receiverOf, sideOf } from '../score'
import { HAND_SIZE } from './hands'
import type { Reach } from './reach'
import { powerInHand, type Worth } from './worth'

/** Side 0's value once `winner` has the point, and side 0's dice and kits are `edge` points ahead. */
export type PointWon = (winner: Side, edge: number) => number

/** Strokes searched in full after the one being weighed. */
const DEPTH = 2
/** Stands in a hand for a die that is still to be rolled. */
const UNROLLED = 0

const signOf = (seat: Seat) => 1 - 2 * sideOf(seat)

/**
 * Gives side 0's value after a stroke, by trying every reply and every answer to that. A new die is
 * averaged over its twenty faces when its owner is next to play, so none is ever foreseen.
 */
export function searchFrom(match: Match, reach: Reach, worth: Worth, pointWon: PointWon) {
  const { setup, ball } = match
  const book = rulebookOf(setup)
  const seats = setup.players.length
  // The search changes these as it goes down, and puts them back as it comes up.
  const [dice, power, damage] = [match.held!.flat(), [...match.power], [...match.damage]]
  const dieWorth = [0, ...worth.dice]
  const powerWorths: number[] = []
  const powerWorth = (held: number) => (powerWorths[held] ??= worth.power * powerInHand(held))
  /** The only replies to the stroke being weighed, where a habit leaves no others. */
  let habitual: readonly StrokeOption[] = []

  /** Spends the die in `slot`, and `spent` power, on a ball of `pace`: 0 for a miss. */
  function hit(slot: number, spent: number, pace: number, to: Seat, edge: number, depth: number) {
    const seat = Math.floor(slot / HAND_SIZE)
    const die = dice[slot]!
    const hadPower = power[seat]!
    const hadDamage = damage[seat]!
    const broke = hadDamage + book.damageFrom(die) >= book.breakingDamage
    const hasPower = hadPower - spent + book.powerFrom(die)
    const hasDamage = broke ? 0 : hadDamage + book.damageFrom(die)
    const kit = powerWorth(hasPower) - powerWorth(hadPower) + worth.damage * (hasDamage - hadDamage)
    edge += signOf(seat) * (kit - dieWorth[die]!)
    if (broke || pace === 0) return pointWon(otherSide(sideOf(seat)), edge)

    dice[slot] = UNROLLED
    power[seat] = hasPower
    damage[seat] = hasDamage
    const value = depth > 0 ? turn(to, pace, edge, depth - 1) : guess(to, pace, edge)
    dice[slot] = die
    power[seat] = hadPower
    damage[seat] = hadDamage
    return value
  }

  function turn(seat: Seat, pace: number, edge: number, depth: number): number {
    if (depth === DEPTH - 1 && habitual.length > 0) return habitualReturn(seat, edge, depth)
    const slot = dice.indexOf(UNROLLED, seat * HAND_SIZE)
    if (Math.floor(slot / HAND_SIZE) !== seat) return bestReturn(seat, pace, edge, depth)
    let sum = 0
    for (const die of D20) {
      dice[slot] = die
      sum += bestReturn(seat, pace, edge + signOf(seat) * dieWorth[die]!, depth)
    }
    dice[slot] = UNROLLED
    return sum / D20.length
  }

  function bestReturn(seat: Seat, pace: number, edge: number, depth: number): number {
    const sign = signOf(seat)
    const plain = reach(seat, pace, false)
    let best = -Infinity
    for (let slot = seat * HAND_SIZE; slot < (seat + 1) * HAND_SIZE; slot++) {
      const die = dice[slot]!
      if (plain[die] === 0) best = Math.max(best, sign * hit(slot, 0, 0, seat, edge, depth))
      for (let calm = 0; calm <= Math.min(1, power[seat]!); calm++) {
        const sent = reach(seat, pace, calm === 1)[die]!
        if (sent === 0 || (calm === 1 && sent === plain[die])) continue
        for (let press = 0; press <= Math.min(1, power[seat]! - calm); press++) {
          for (let to: Seat = otherSide(sideOf(seat)); to < seats; to += 2) {
            const value = hit(slot, calm + press, sent + press * book.effect, to, edge, depth)
            best = Math.max(best, sign * value)
          }
        }
      }
    }
    return sign * best
  }

  function habitualReturn(seat: Seat, edge: number, depth: number): number {
    const sign = signOf(seat)
    const values = habitual.map(({ stroke, chance }) => {
      const slot = dice.indexOf(stroke.roll!, seat * HAND_SIZE)
      const pace = chance > 0 ? paceOf(setup, stroke) : 0
      return sign * hit(slot, powerSpent(stroke), pace, stroke.aim ?? toPlay(match)!, edge, depth)
    })
    return sign * Math.max(...values)
  }

  /** Where the search stops: the player is taken to spend their lowest die that lands. */
  function guess(seat: Seat, pace: number, edge: number): number {
    const side = sideOf(seat)
    const sign = signOf(seat)
    const plain = reach(seat, pace, false)
    const best = reach(seat, pace, power[seat]! > 0)
    let lowest = 20
    let chosen = 0
    let unrolled = false
    for (let slot = seat * HAND_SIZE; slot < (seat + 1) * HAND_SIZE; slot++) {
      const die = dice[slot]!
      if (die === UNROLLED) unrolled = true
      else lowest = Math.min(lowest, die)
      if (best[die] === 0) continue
      // A die that lands as it is comes before any that needs Calm.
      const dearer = Math.sign(plain[chosen]!) - Math.sign(plain[die]!)
      if (chosen === 0 || dearer < 0 || (dearer === 0 && die < chosen)) chosen = die
    }

    let goesIn = 1
    if (chosen === 0) {
      let needs = 2
      while (best[needs] === 0) needs++
      goesIn = unrolled ? (21 - needs) / 20 : 0
      chosen = (needs + 21) >> 1
      edge += sign * goesIn * dieWorth[chosen]!
    }
    const missed = goesIn < 1 ? pointWon(otherSide(side), edge - sign * dieWorth[lowest]!) : 0
    if (goesIn === 0) return missed

    const left = power[seat]! - (plain[chosen] === 0 ? 1 : 0) + book.powerFrom(chosen)
    edge += sign * (powerWorth(left) - powerWorth(power[seat]!) - dieWorth[chosen]!)
    const wins = 0.5 + worth.landed + worth.pace * (plain[chosen] || best[chosen]!)
    const played = wins * pointWon(side, edge) + (1 - wins) * pointWon(otherSide(side), edge)
    return goesIn * played + (1 - goesIn) * missed
  }

  const seat = toPlay(match)!
  const unaimed = ball ? ball.from : receiverOf(setup, match.score)
  const edge = match.held!.reduce((sum, hand, owner) => {
    const kit = powerWorth(power[owner]!) + worth.damage * damage[owner]!
    return sum + signOf(owner) * hand.reduce((own, die) => own + dieWorth[die]!, kit)
  }, 0)

  return (stroke: Stroke, replies: readonly StrokeOption[] = []): number => {
    habitual = replies
    const reaches = stroke.roll! >= rollNeeded(setup, seat, stroke, paceFaced(setup, ball))
    const slot = dice.indexOf(stroke.roll!, seat * HAND_SIZE)
    const pace = reaches ? paceOf(setup, stroke) : 0
    return hit(slot, powerSpent(stroke), pace, stroke.aim ?? unaimed, edge, DEPTH)
  }
}
