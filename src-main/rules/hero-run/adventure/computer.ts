import type { PrizeId, RelicId } from '#shared/hero-run/content'
import { COLOURS, type Reward, type RunMove, type Villain } from '#shared/hero-run/types'
import { roundsLeft } from '../advance'
import { countOf } from '../colours'
import { RELICS } from '../effects/relics'
import { TRAITS } from '../effects/traits'
import { offerOf } from '../rewards'
import { sumOf } from '../scoring'
import { playRound } from '../solver/play-round'
import { seatToMove, type Run, type SeatState } from '../state'
import { ACTS, actOf } from './acts'

// Estimates in points of health a round, chosen on seeds other than those of the balance table.
export const W = {
  die: 2,
  black: 2.6,
  space: 0.3,
  kin: 0.2,
  bestOfOne: 2.8,
  bestOfTwo: 3.2,
  bestOfThree: 3.4,
  fierceHurts: 0.7,
  slot: 0.3,
  lean: 0.5,
  safe: 1,
  low: 16,
  urgent: 1.5,
}

export function computerMoves(run: Run): RunMove[] {
  if (run.phase === 'placing') return playRound(run)
  if (run.phase === 'fork')
    return [{ path: best(run.forks[run.round]!.paths, (path) => pathWorth(run, path)) }]
  const own = seatToMove(run)
  const reward = best(run.offers, (offer) => rewardWorth(run, offer))
  if (!offerOf(own, run.offers[reward]!).replaces) return [{ reward }]
  return [{ reward, replace: best(own.relics, ({ id }) => -relicWorth(own, id)) }]
}

function best<T>(choices: readonly T[], worthOf: (choice: T) => number): number {
  const worths = choices.map(worthOf)
  return worths.indexOf(Math.max(...worths))
}

/** Health is worth more, the less there is of it. */
const healthWorth = ({ health }: SeatState) => 1 + W.urgent * Math.max(0, 1 - health / (2 * W.low))

function relicWorth({ relics, dice, health, maxHealth }: SeatState, id: RelicId): number {
  const { worth, family, needs } = RELICS[id]
  const suits =
    needs === 'safety' ? W.safe * (health / maxHealth) ** 3 : needs ? 0.2 + 0.4 * dice[needs] : 1
  const kin = relics.filter((held) => held.id !== id && RELICS[held.id].family === family)
  return worth * suits * (1 + W.kin * kin.length)
}

/** What must be given up to carry another relic. */
const costOfRoom = (own: SeatState) =>
  own.relics.length < own.relicSlots
    ? W.slot * own.relics.length
    : Math.min(...own.relics.map(({ id }) => relicWorth(own, id)))

function rewardWorth(run: Run, reward: Reward): number {
  const own = seatToMove(run)
  const rounds = roundsLeft(run)
  if (reward.kind === 'relic') return rounds * (relicWorth(own, reward.relic.id) - costOfRoom(own))
  return sumOf(offerOf(own, reward).changes, ({ of, colour, before, after }) => {
    if (colour === null) return (after - before) * healthWorth(own)
    if (of === 'storage') return (rounds * W.space) / (1 + before - own.dice[colour])
    // The more of a colour there are, the more often the next is left with only the bucket.
    return rounds * (after - before) * (colour === 'black' ? W.black : W.die * (1.2 - 0.1 * before))
  })
}

/** Before its offers are seen: the best of them that is likely. */
function prizeWorth(run: Run, prize: PrizeId): number {
  const own = seatToMove(run)
  const relic = (worth: number) => roundsLeft(run) * (worth - costOfRoom(own))
  const health = rewardWorth(run, { kind: 'health' })
  switch (prize) {
    case 'supplies':
      return Math.max(health, rewardWorth(run, { kind: 'black' }))
    case 'trinket':
      return Math.max(health, relic(W.bestOfOne))
    case 'armoury':
      return Math.max(roundsLeft(run) * 2 * W.die, relic(W.bestOfTwo))
    case 'treasure':
      return Math.max(own.relics.length >= own.relicSlots ? health : 0, relic(W.bestOfThree))
  }
}

function pathWorth(run: Run, { traits = [], leanings, grade, prize }: Villain): number {
  const own = seatToMove(run)
  const held = (colours: Villain['leanings']) =>
    sumOf(colours, (colour) => own.dice[colour] + countOf(own.kept, colour)) / colours.length
  const suited =
    leanings.length > 0 ? W.lean * run.round ** 0.5 * (held(leanings) - held(COLOURS)) : 0
  const harder = grade === 'fierce' ? W.fierceHurts * ACTS[actOf(run.round)]!.fierce : 0
  const round = sumOf(traits, ({ id }) => TRAITS[id].worth) + suited - harder
  return round * healthWorth(own) + prizeWorth(run, prize!)
}
