import {
  HERO_IDS,
  type Edition,
  type HeroId,
  type RuleSetId,
  type RunSetup,
} from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { firstEdition } from './adventure/first'
import { secondEdition } from './adventure/second'
import { classic } from './classic'
import type { RuleSet } from './state'

/** Those that set-up offers. */
export const RULES: Readonly<Record<RuleSetId, RuleSet>> = { classic, adventure: secondEdition }

const EVERY_EDITION: readonly RuleSet[] = [classic, firstEdition, secondEdition]

type Named = Pick<RunSetup, 'rules' | 'edition'>
type Options = Named & Pick<RunSetup, 'rank' | 'roundCap'>

const find = ({ rules = 'classic', edition = 1 }: Named) =>
  EVERY_EDITION.find(({ card }) => card.id === rules && card.edition === edition)

/** That of a run that has been set up. */
export const ruleSetOf = (setup: Named): RuleSet => find(setup)!

/** The edition that a new run is of, unless it asks for another. */
export const newestEdition = (rules: RuleSetId = 'classic'): Edition => RULES[rules].card.edition

const isHero = (id: string): id is HeroId => HERO_IDS.some((each) => each === id)

export function faultInOptions(options: Options): string | undefined {
  const { rules = 'classic', edition, rank } = options
  const card = find(options)?.card
  if (!card) return `${RULES[rules].card.name} has no edition ${edition}`
  if (rank === undefined || card.ranks.some((each) => each.rank === rank)) return undefined
  return card.ranks.length > 0 ? `${card.name} has no rank ${rank}` : `${card.name} has no ranks`
}

/**
 * A setup with today's numbers, for anyone to sit down to. A seat with none of `powers` has its
 * hero's first. Released setups are spelt as they were.
 */
export function setUpRun(
  heroIds: readonly string[],
  options: Options,
  powers: readonly (string | undefined)[] = [],
): Result<Omit<RunSetup, 'players'>> {
  const unknown = heroIds.find((id) => !isHero(id))
  if (unknown !== undefined) return refuse('not-found', `There is no hero "${unknown}"`)
  const { roundCap, rules, edition = newestEdition(rules) } = options
  const fault = faultInOptions({ ...options, edition })
  if (fault) return refuse('malformed', fault)

  const ruleSet = ruleSetOf({ rules, edition })
  const heroes = []
  for (const [seat, id] of heroIds.filter(isHero).entries()) {
    const { name, power, secondPower } = ruleSet.card.heroes.find((hero) => hero.id === id)!
    const chosen = [power, secondPower].find((each) => each && each.id === powers[seat])
    if (powers[seat] && !chosen)
      return refuse('not-found', `${name} has no power "${powers[seat]}"`)
    heroes.push(ruleSet.hero(id, chosen?.id))
  }
  const capped = roundCap === undefined ? { heroes } : { heroes, roundCap }
  if (ruleSet === classic) return ok(capped)
  const { rank = ruleSet.card.ranks[0]?.rank } = options
  return ok({
    rules,
    ...(edition > 1 && { edition }),
    rank,
    terms: ruleSet.tuning(rank),
    ...capped,
  })
}

/** The same choices with today's numbers, in the newest edition unless another is named. */
export function setUpAgain(setup: Omit<RunSetup, 'players'>, edition?: Edition) {
  const { rules, rank, heroes } = setup
  edition ??= Math.max(setup.edition ?? 1, newestEdition(rules)) as Edition
  const [before, now] = [setup, { rules, edition }].map(
    (each) => ruleSetOf(each).card.actRounds ?? 1,
  )
  // A race that ended with an act still does.
  const acts = (setup.roundCap ?? NaN) / before!
  const roundCap = Number.isInteger(acts) ? acts * now! : setup.roundCap
  return setUpRun(
    heroes.map(({ id }) => id),
    { rules, edition, rank, roundCap },
    heroes.map(({ power }) => power?.id),
  )
}
