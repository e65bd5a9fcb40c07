import type { TraitId } from '#shared/hero-run/content'
import type { Contribution, Effect } from '#shared/hero-run/effects'
import type { DieRoll, Rectangle } from '#shared/hero-run/types'
import { byColour } from '../colours'
import { SIDES, type Scoring } from '../scoring'
import type { OwnedRelic } from './cards'
import type { Bonus, Gains, Hooks } from './hooks'
import { RELICS } from './relics'
import { TRAITS } from './traits'

/** All that bears on a round but its dice. */
export interface Conditions {
  readonly scoring: Scoring
  readonly traits: readonly Effect<TraitId>[]
  readonly relics: readonly OwnedRelic[]
  /** As they were dealt. */
  readonly rectangles: readonly Rectangle[]
  readonly health: number
  readonly maxHealth: number
}

/** A trait or relic that is in play. */
export interface Source extends Pick<Contribution, 'id' | 'kind' | 'name'> {
  readonly hooks: Hooks
  readonly labels: readonly (string | false)[] | undefined
}

/** Collects what each source does, where that is wanted. */
export type Notes = Contribution[] | undefined

const RELIC_ORDER = Object.keys(RELICS)
const NOTHING = { pips: 0, score: 0, damage: 0, heal: 0, dice: 0 }

/** In the order in which they act: traits before relics. */
export function sourcesOf({ traits, relics, rectangles, health, maxHealth }: Conditions): Source[] {
  const ofTraits = traits.map(({ id, numbers }): Source => {
    const hooks = TRAITS[id].hooks({ health, maxHealth, grown: 0 }, ...numbers)
    return { id, kind: 'trait', name: TRAITS[id].name, hooks, labels: hooks.marks?.(rectangles) }
  })
  const ofRelics = relics
    .toSorted((a, b) => RELIC_ORDER.indexOf(a.id) - RELIC_ORDER.indexOf(b.id))
    .map(({ id, numbers, grown }): Source => {
      const hooks = RELICS[id].hooks({ health, maxHealth, grown }, ...numbers)
      return { id, kind: 'relic', name: RELICS[id].name, hooks, labels: undefined }
    })
  return [...ofTraits, ...ofRelics]
}

export function note(
  notes: Notes,
  { id, kind, name }: Source,
  change: Partial<typeof NOTHING>,
): void {
  notes?.push({ id, kind, name, ...NOTHING, ...change })
}

export function addBonus(
  gains: Record<keyof Gains, number>,
  bonus: Bonus,
  source: Source,
  notes: Notes,
): void {
  if (!bonus) return
  const { score = 0, heal = 0 } = bonus
  // A shield stops no more damage than there is.
  const damage = Math.max(0, gains.damage + (bonus.damage ?? 0)) - gains.damage
  gains.score += score
  gains.damage += damage
  gains.heal += heal
  if (notes && (score || damage || heal)) note(notes, source, { score, damage, heal })
}

/** Credits the healing that a hero really has to its sources in turn, and drops any left idle. */
export function sharingOut(healing: number) {
  return (effects: readonly Contribution[]): Contribution[] =>
    effects.flatMap((effect) => {
      const heal = Math.min(effect.heal, healing)
      healing -= heal
      const { pips, score, damage, dice } = effect
      return heal || pips || score || damage || dice ? { ...effect, heal } : []
    })
}

export function noteDice(notes: Notes, source: Source, before: readonly DieRoll[], after = before) {
  if (notes) {
    const dice = Math.max(missingFrom(after, before), missingFrom(before, after))
    if (dice > 0) note(notes, source, { dice })
  }
  return after
}

/** How many of `wanted` have no match among `dice`. */
function missingFrom(dice: readonly DieRoll[], wanted: readonly DieRoll[]): number {
  const spare = byColour(() => Array<number>(SIDES + 1).fill(0))
  for (const { colour, value } of dice) spare[colour][value]!++
  return wanted.filter(({ colour, value }) => spare[colour][value]!-- <= 0).length
}
