import type { PrizeId } from '#shared/hero-run/content'
import {
  VILLAIN_IDS,
  type Fork,
  type Grade,
  type RoadView,
  type Villain,
  type VillainCard,
  type VillainId,
} from '#shared/hero-run/types'
import { pick, seededDice, shuffled } from '../../dice'
import { sameVillains } from '../checks'
import { effectOf } from '../effects/cards'
import { seatToMove, type Run, type Road } from '../state'
import { villainCard as plainCard, villainOf } from '../villains'
import {
  ACTS,
  BOSSES,
  ROUNDS,
  ROUNDS_AN_ACT,
  TRAIT_OF,
  actOf,
  hasBoss,
  stopOf,
  type Boss,
} from './acts'
import { PRIZES } from './prizes'

/** The prizes of an act's three forks, which the seed puts in order. */
const PLAIN_PRIZES: readonly PrizeId[] = ['supplies', 'trinket', 'trinket']
const FIERCE_PRIZES: readonly PrizeId[] = ['armoury', 'armoury', 'treasure']

export const pathOf = (id: VillainId, grade: Grade, prize?: PrizeId): Villain => ({
  ...villainOf(id),
  traits: [effectOf(TRAIT_OF[id])],
  grade,
  prize,
})

export function bossOf({ id, name, leanings, traits }: Boss, act: number): Villain {
  const boss = { id, name, leanings, traits: traits.map(effectOf), grade: 'boss' } as const
  return act < ACTS.length - 1 ? { ...boss, prize: 'treasure' } : boss
}

export function villainCard(villain: Villain): VillainCard {
  const card = plainCard(villain)
  const id = villain.prize
  return {
    ...card,
    line: BOSSES.find(({ id }) => id === villain.id)?.line ?? card.line,
    prize: id ? { id, name: PRIZES[id].name, text: PRIZES[id].text } : null,
  }
}

/** An act is drawn as a whole, so that no villain comes twice in it. */
function drawFork({ round, forks }: Run, seed: string): Fork {
  const [act, stop] = [actOf(round), stopOf(round)]
  const dice = seededDice(seed, 'act', act)
  const boss = bossOf(pick(dice, ACTS[act]!.bosses), act)
  const villains = shuffled(dice, VILLAIN_IDS)
  const paths = [
    pathOf(villains[2 * stop]!, 'plain', shuffled(dice, PLAIN_PRIZES)[stop]),
    pathOf(villains[2 * stop + 1]!, 'fierce', shuffled(dice, FIERCE_PRIZES)[stop]),
  ]
  // A run saved before a rebalancing keeps the boss that it was shown.
  return { paths, boss: forks[round - 1]?.boss ?? boss }
}

function faultInFork({ round, forks }: Run, { paths, boss }: Fork): string | undefined {
  if (paths.length !== 2 || paths[0]!.id === paths[1]!.id)
    return 'A fork has two different villains'
  const unpaid = [...paths, ...(actOf(round) < ACTS.length - 1 ? [boss] : [])].find(
    ({ prize }) => !prize,
  )
  if (unpaid) return `${unpaid.name} has no prize`
  const shown = forks[round - 1]?.boss
  return shown && !sameVillains([shown], [boss])
    ? `The boss of this act is ${shown.name}`
    : undefined
}

function view(run: Run): RoadView {
  const { met } = seatToMove(run)
  const villainIn = (round: number) =>
    met[round - 1]?.villain ?? (run.turn?.round === round ? run.turn.villain : undefined)
  const card = (villain?: Villain) => (villain ? villainCard(villain) : null)
  return {
    rank: run.setup.rank!,
    act: actOf(run.round),
    acts: ACTS.map(({ id, name, line, cells }, act) => {
      const first = act * ROUNDS_AN_ACT + 1
      const stops = cells.map((_, stop) => first + stop)
      return {
        id,
        name,
        line,
        boss: card(run.forks[first]?.boss),
        stops: stops.map((round) => ({
          round,
          boss: hasBoss(round),
          villain: card(villainIn(round)),
        })),
      }
    }),
  }
}

export const road: Road = { rounds: ROUNDS, hasBoss, drawFork, faultInFork, view }
