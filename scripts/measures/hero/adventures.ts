import { HERO_IDS, type HeroId } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { seededDice } from '../../../src-main/rules/dice'
import { setUpRun } from '../../../src-main/rules/hero-run/rule-sets'
import type { RunStep } from '../../../src-main/rules/hero-run/run'
import { newSeed } from '../../../src-main/rules/hero-run/seeds'
import { playOut, type Player } from '../../../src-main/rules/hero-run/simulated/play-out'

export interface Series {
  /** Names its seeds. */
  readonly name: string
  readonly runs: number
  readonly rank: number
  /** Without one, the heroes take turns. */
  readonly hero?: HeroId
  readonly powerless?: boolean
  readonly onStep?: (step: RunStep) => void
}

export function play(player: Player, { name, runs, rank, hero, powerless, onStep }: Series) {
  return Array.from({ length: runs }, (_, run) => {
    const id = hero ?? HERO_IDS[run % HERO_IDS.length]!
    const rules = must(setUpRun([id], { rules: 'adventure', rank }))
    const heroes = rules.heroes.map((each) => (powerless ? { ...each, power: undefined } : each))
    let moves = -1
    const seed = newSeed(seededDice(name, run))
    const { seats } = playOut({ ...rules, heroes, players: [id] }, seed, player, (step) => {
      moves++
      onStep?.(step)
    })
    return { ...seats[0]!, moves }
  })
}

/** In percent. */
export const winRate = (ends: readonly { readonly status: string }[]): number =>
  (100 * ends.filter(({ status }) => status === 'won').length) / ends.length
