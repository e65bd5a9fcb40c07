import type { RelicId } from '#shared/hero-run/content'
import type { Effect, EffectCard, RelicCard } from '#shared/hero-run/effects'
import { count } from '#shared/words'
import { SIDES } from '../scoring'
import type { Entry } from './hooks'
import { POWERS } from './powers'
import { RELICS } from './relics'
import { TRAITS } from './traits'

const ENTRIES: Readonly<Record<Effect['id'], Entry>> = { ...TRAITS, ...RELICS, ...POWERS }

export interface OwnedRelic extends Effect<RelicId> {
  readonly grown: number
}

/** A trait, relic or power with today's numbers, for a record. */
export const effectOf = <Id extends Effect['id']>(id: Id): Effect<Id> => ({
  id,
  numbers: ENTRIES[id].numbers,
})

export function faultInNumbers({ id, numbers }: Effect): string | undefined {
  const { name, numbers: usual, face } = ENTRIES[id]
  if (numbers.length !== usual.length)
    return `${name} has ${count(usual.length, 'number')}, not ${numbers.length}`
  return face !== undefined && numbers[face]! > SIDES
    ? `A die cannot show ${numbers[face]}`
    : undefined
}

export function cardOf<Id extends Effect['id']>({ id, numbers }: Effect<Id>): EffectCard<Id> {
  const entry: Entry = ENTRIES[id]
  return { id, name: entry.name, text: entry.text(...numbers) }
}

export function relicCard(relic: Effect<RelicId> | OwnedRelic): RelicCard {
  const entry = RELICS[relic.id]
  const grown = 'grown' in relic ? entry.grown?.(relic.grown, ...relic.numbers) : null
  return { ...cardOf(relic), family: entry.family, grown: grown ?? null }
}
