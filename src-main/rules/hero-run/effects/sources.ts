import type { TraitId } from '#shared/hero-run/content'
import type { Contribution, Effect } from '#shared/hero-run/effects'
import type { DieRoll, Rectangle } from '#shared/hero-run/types'
import { byColour } from '../colours'
import { SIDES, type Scoring } from '../scoring'
import type { Book } from './books/book'
import { effectName, type OwnedRelic } from './cards'
import type { Bonus, Gains, Hooks } from './hooks'

/** All that bears on a round but its dice. */
export interface Conditions {
  readonly scoring: Scoring
  readonly book: Book
  readonly traits: readonly Effect<TraitId>[]
  readonly relics: readonly OwnedRelic[]
  /** As they were dealt. */
  readonly rectangles: readonly Rectangle[]
  readonly health: number
  readonly maxHealth: number
  readonly score: number
}

/** A trait or relic that is in play. */
export interface Source extends Pick<Contribution, 'id' | 'kind' | 'name'> {
  readonly hooks: Hooks
  readonly labels: readonly (string | false)[] | undefined
}

/** Collects what each source does, where that is wanted. */
export type Notes = Contribution[] | undefined

const NOTHING = { pips: 0, score: 0, damage: 0, heal: 0, dice: 0 }

/** In the order in which they act: traits before relics. */
export function sourcesOf(conditions: Conditions): Source[] {
  const { book, traits, relics, rectangles, health, maxHealth, score } = conditions
  const ofTraits = traits.map((trait): Source => {
    const { id, numbers } = trait
    const hooks = book.traits[id]!.hooks({ health, maxHealth, score, grown: 0 }, ...numbers)
    return { id, kind: 'trait', name: effectName(trait), hooks, labels: hooks.marks?.(rectangles) }
  })
  const order = Object.keys(book.relics)
  const ofRelics = relics
    .toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((relic): Source => {
      const { id, numbers, grown } = relic
      const hooks = book.relics[id]!.hooks({ health, maxHealth, score, grown }, ...numbers)
      return { id, kind: 'relic', name: effectName(relic), hooks, labels: undefined }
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
  // `| 0` turns a shield of -0 into a plain integer: one float here makes a search far slower.
  const score = (bonus.score ?? 0) | 0
  const heal = (bonus.heal ?? 0) | 0
  // A shield stops no more damage than there is.
  const damage = Math.max(-gains.damage, bonus.damage ?? 0) | 0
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
