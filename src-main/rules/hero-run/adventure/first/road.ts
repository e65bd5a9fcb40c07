import type { PrizeId } from '#shared/hero-run/content'
import {
  type Fork,
  type Grade,
  type RoadView,
  type Villain,
  type VillainCard,
} from '#shared/hero-run/types'
import { ok, refuse } from '#shared/result'
import { pick, seededDice, shuffled } from '../../../dice'
import { sameVillains } from '../../checks'
import { FIRST_BOOK } from '../../effects/books/first'
import { effectOf, faultInEffects } from '../../effects/cards'
import type { DrawOver } from '../../rule-set'
import { seatToMove, type Run, type Road } from '../../state'
import { villainCard as plainCard, villainOf } from '../../villains'
import {
  ACTS,
  BOSSES,
  ROUNDS,
  ROUNDS_AN_ACT,
  TRAIT_OF,
  VILLAINS,
  actOf,
  hasBoss,
  stopOf,
  type Boss,
} from './acts'
import { PRIZES } from './prizes'

/** The prizes of an act's three forks, which the seed puts in order. */
const PLAIN_PRIZES: readonly PrizeId[] = ['supplies', 'trinket', 'trinket']
const FIERCE_PRIZES: readonly PrizeId[] = ['armoury', 'armoury', 'treasure']

export const pathOf = (id: keyof typeof TRAIT_OF, grade: Grade, prize?: PrizeId): Villain => ({
  ...villainOf(id),
  traits: [effectOf(FIRST_BOOK, TRAIT_OF[id])],
  grade,
  prize,
})

export function bossOf({ id, name, leanings, traits }: Boss, act: number): Villain {
  const boss = {
    id,
    name,
    leanings,
    traits: traits.map((id) => effectOf(FIRST_BOOK, id)),
    grade: 'boss',
  } as const
  return act < ACTS.length - 1 ? { ...boss, prize: 'treasure' } : boss
}

export function villainCard(villain: Villain): VillainCard {
  const card = plainCard(FIRST_BOOK, villain)
  const id = villain.prize
  return {
    ...card,
    line: BOSSES.find(({ id }) => id === villain.id)?.line ?? card.line,
    prize: id ? { id, name: PRIZES[id]!.name, text: PRIZES[id]!.text } : null,
  }
}

/** An act is drawn as a whole, so that no villain comes twice in it. */
function drawFork({ round, forks }: Run, seed: string): Fork {
  const [act, stop] = [actOf(round), stopOf(round)]
  const dice = seededDice(seed, 'act', act)
  const boss = bossOf(pick(dice, ACTS[act]!.bosses), act)
  const villains = shuffled(dice, VILLAINS)
  const paths = [
    pathOf(villains[2 * stop]!, 'plain', shuffled(dice, PLAIN_PRIZES)[stop]),
    pathOf(villains[2 * stop + 1]!, 'fierce', shuffled(dice, FIERCE_PRIZES)[stop]),
  ]
  // A run saved before a rebalancing keeps the boss that it was shown.
  return { paths, boss: forks[round - 1]?.boss ?? boss }
}

function faultInFork({ round, forks }: Run, { paths, boss }: Fork): string | undefined {
  const villains = [boss, ...paths]
  const met = forks[round]
  if (met && !sameVillains([met.boss, ...met.paths], villains))
    return `Everyone must meet the same fork in round ${round}`
  const later = villains.find(({ later, prize }) => later || (prize && !PRIZES[prize]))
  if (later) return `${later.name} has a second attack or a prize that is not in this edition`
  const stray = faultInEffects(
    FIRST_BOOK,
    villains.flatMap(({ traits = [] }) => traits),
  )
  if (stray) return stray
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

export const FORK: DrawOver<Run, 'fork'> = {
  field: 'fork',
  phase: 'to-fork',
  draw: (run, seed) => run.forks[run.round] ?? drawFork(run, seed),
  faultIn: faultInFork,
  apply(run, drawn) {
    const { seat, round, forks } = run
    return {
      state: { ...run, phase: 'fork', turn: null, forks: { ...forks, [round]: drawn } },
      cues: [{ type: 'forked', seat, round, newAct: !forks[round - 1] }],
    }
  },
}

function roadView(run: Run): RoadView {
  const { met } = seatToMove(run)
  const villainIn = (round: number) =>
    met[round - 1]?.villain ?? (run.turn?.round === round ? run.turn.villain : undefined)
  const card = (villain?: Villain) => (villain ? villainCard(villain) : null)
  return {
    rank: run.setup.rank!,
    hardships: [],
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
          stop: null,
        })),
      }
    }),
  }
}

export const road: Road = {
  rounds: ROUNDS,
  endsAct: hasBoss,
  begin: (run) => ({
    state: { ...run, phase: hasBoss(run.round) ? 'to-deal' : 'to-fork' },
    cues: [],
  }),
  takePath(run, choice) {
    const chosen = run.forks[run.round]!.paths[choice]
    if (!chosen) return refuse('not-on-offer', 'That path is not on offer')
    return ok({ state: { ...run, phase: 'to-deal', chosen }, cues: [] })
  },
  view: (run) => ({
    road: roadView(run),
    paths: run.phase === 'fork' ? run.forks[run.round]!.paths.map(villainCard) : [],
    map: null,
    stop: null,
  }),
}
