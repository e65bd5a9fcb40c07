import { HERO_IDS } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { seededDice } from '../../../src-main/rules/dice'
import { secondEdition } from '../../../src-main/rules/hero-run/adventure/second'
import { setUpRun } from '../../../src-main/rules/hero-run/rule-sets'
import type { RunStep } from '../../../src-main/rules/hero-run/run'
import { newSeed } from '../../../src-main/rules/hero-run/seeds'
import { playOut, type Player } from '../../../src-main/rules/hero-run/simulated/play-out'

/** Each hero with its first power, and then each with its second. */
export const PAIRS = (['power', 'secondPower'] as const).flatMap((which) =>
  HERO_IDS.map((hero) => ({
    hero,
    power: secondEdition.card.heroes.find(({ id }) => id === hero)![which]!.id,
  })),
)

export interface Series {
  /** Names its seeds. */
  readonly name: string
  readonly runs: number
  readonly rank: number
  /** Without one, the pairs take turns. */
  readonly pair?: (typeof PAIRS)[number]
}

/** Plays a series of the second edition, and gives what `read` makes of each run's steps. */
export function play<Reading>(
  player: Player,
  { name, runs, rank, pair }: Series,
  read: (steps: readonly RunStep[]) => Reading,
): Reading[] {
  return Array.from({ length: runs }, (_, run) => {
    const { hero, power } = pair ?? PAIRS[run % PAIRS.length]!
    const rules = must(setUpRun([hero], { rules: 'adventure', edition: 2, rank }, [power]))
    const steps: RunStep[] = []
    playOut({ ...rules, players: [hero] }, newSeed(seededDice(name, run)), player, (step) =>
      steps.push(step),
    )
    return read(steps)
  })
}
