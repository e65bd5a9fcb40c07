import type { PrizeId, RelicId } from '#shared/hero-run/content'
import { COLOURS, type Reward, type RunMove, type Villain } from '#shared/hero-run/types'
import { countOf } from '../../colours'
import { FIRST_BOOK } from '../../effects/books/first'
import { RELICS } from '../../effects/relics'
import { offerOf } from '../../rewards'
import { sumOf } from '../../scoring'
import { best } from '../../solver/best'
import { playRound, type Budget } from '../../solver/play-round'
import { roundsLeft, seatToMove, type Run, type SeatState } from '../../state'
import { ACTS, actOf } from './acts'

// Estimates in points of health a round, chosen on seeds other than those of the balance table.
const DIE = { coloured: 2, black: 2.6, space: 0.3 }
/** The best relic that is likely among one, two or three. */
const BEST_RELIC = { ofOne: 2.8, ofTwo: 3.2, ofThree: 3.4 }
/** The share that each relic of its family adds to a relic's worth. */
const KIN = 0.2
/** What each relic carried adds to the cost of another, since the places would fill anyway. */
const CROWDING = 0.3
/** The share of a fierce villain's extra pips that get through. */
const FIERCE_HURTS = 0.7
/** For each spare die in the colours that a villain leans to. */
const SUITED = 0.5
/** Below this, health is worth more the less there is of it. */
const LOW_HEALTH = 32

const BUDGET: Budget = { effort: 10, heat: [3, 0.3] }

export function computerMoves(run: Run): RunMove[] {
  if (run.phase === 'placing') return playRound(run, BUDGET)
  if (run.phase === 'fork')
    return [{ path: best(run.forks[run.round]!.paths, (path) => pathWorth(run, path)) }]
  const own = seatToMove(run)
  const reward = best(run.offers, (offer) => rewardWorth(run, offer))
  if (!offerOf(own, run.offers[reward]!).replaces) return [{ reward }]
  return [{ reward, replace: best(own.relics, ({ id }) => -relicWorth(own, id)) }]
}

const healthWorth = ({ health }: SeatState) => 1 + 1.5 * Math.max(0, 1 - health / LOW_HEALTH)

function relicWorth({ relics, dice, health, maxHealth }: SeatState, id: RelicId): number {
  const { worth, family, needs } = FIRST_BOOK.relics[id]!
  const suits = needs === 'safety' ? (health / maxHealth) ** 3 : needs ? 0.2 + 0.4 * dice[needs] : 1
  const kin = relics.filter((owned) => owned.id !== id && RELICS[owned.id].family === family)
  return worth * suits * (1 + KIN * kin.length)
}

/** What must be given up to carry another relic. */
const costOfRoom = (own: SeatState) =>
  own.relics.length < own.relicSlots
    ? CROWDING * own.relics.length
    : Math.min(...own.relics.map(({ id }) => relicWorth(own, id)))

function rewardWorth(run: Run, reward: Reward): number {
  const own = seatToMove(run)
  const rounds = roundsLeft(run)
  if (reward.kind === 'relic') return rounds * (relicWorth(own, reward.relic.id) - costOfRoom(own))
  return sumOf(offerOf(own, reward).changes, ({ of, colour, before, after }) => {
    if (colour === null) return (after - before) * healthWorth(own)
    if (of === 'storage') return (rounds * DIE.space) / (1 + before - own.dice[colour])
    // The more of a colour there are, the more often the next is left with only the bucket.
    return (
      rounds *
      (after - before) *
      (colour === 'black' ? DIE.black : DIE.coloured * (1.2 - 0.1 * before))
    )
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
      return Math.max(health, relic(BEST_RELIC.ofOne))
    case 'armoury':
      return Math.max(roundsLeft(run) * 2 * DIE.coloured, relic(BEST_RELIC.ofTwo))
    default:
      return Math.max(own.relics.length >= own.relicSlots ? health : 0, relic(BEST_RELIC.ofThree))
  }
}

function pathWorth(run: Run, { traits = [], leanings, grade, prize }: Villain): number {
  const own = seatToMove(run)
  const owned = (colours: Villain['leanings']) =>
    sumOf(colours, (colour) => own.dice[colour] + countOf(own.kept, colour)) / colours.length
  const suited =
    leanings.length > 0 ? SUITED * run.round ** 0.5 * (owned(leanings) - owned(COLOURS)) : 0
  const harder = grade === 'fierce' ? FIERCE_HURTS * ACTS[actOf(run.round)]!.fierce : 0
  const round = sumOf(traits, ({ id }) => FIRST_BOOK.traits[id]!.worth) + suited - harder
  return round * healthWorth(own) + prizeWorth(run, prize!)
}
