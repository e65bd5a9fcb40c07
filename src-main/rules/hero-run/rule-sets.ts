import { HERO_IDS, type HeroId, type RuleSetId, type RunSetup } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { adventure } from './adventure'
import { classic } from './classic'
import type { RuleSet } from './state'

export const RULES: Readonly<Record<RuleSetId, RuleSet>> = { classic, adventure }

type Options = Pick<RunSetup, 'rules' | 'rank' | 'roundCap'>

export const ruleSetOf = ({ rules = 'classic' }: Pick<RunSetup, 'rules'>): RuleSet => RULES[rules]

const isHero = (id: string): id is HeroId => HERO_IDS.some((each) => each === id)

export function faultInRank(options: Options): string | undefined {
  const { name, ranks } = ruleSetOf(options).card
  const { rank } = options
  if (rank === undefined || ranks.some((each) => each.rank === rank)) return undefined
  return ranks.length > 0 ? `${name} has no rank ${rank}` : `${name} has no ranks`
}

/** A setup with today's numbers, for anyone to sit down to. Classic's is spelt as it was released. */
export function setUpRun(
  heroIds: readonly string[],
  options: Options,
): Result<Omit<RunSetup, 'players'>> {
  const ruleSet = ruleSetOf(options)
  const unknown = heroIds.find((id) => !isHero(id))
  if (unknown !== undefined) return refuse('not-found', `There is no hero "${unknown}"`)
  const fault = faultInRank(options)
  if (fault) return refuse('malformed', fault)

  const { roundCap, rules, rank = ruleSet.card.ranks[0]?.rank } = options
  const heroes = heroIds.filter(isHero).map(ruleSet.hero)
  const capped = roundCap === undefined ? { heroes } : { heroes, roundCap }
  return ok(ruleSet === classic ? capped : { rules, rank, terms: ruleSet.tuning(rank), ...capped })
}
