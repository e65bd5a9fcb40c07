import type { RelicId } from '#shared/hero-run/content'
import type { Effect, EffectCard, RelicCard } from '#shared/hero-run/effects'
import { count } from '#shared/words'
import { SIDES } from '../scoring'
import type { Book } from './books/book'
import type { Entry } from './hooks'
import { POWERS } from './powers'
import { RELICS } from './relics'
import { TRAITS } from './traits'

type Entries = Readonly<Partial<Record<Effect['id'], Entry>>>

/** Of any edition. */
const ENTRIES: Readonly<Record<Effect['id'], Entry>> = { ...TRAITS, ...RELICS, ...POWERS }

const entryIn = ({ traits, relics, powers }: Book, id: Effect['id']): Entry | undefined =>
  (traits as Entries)[id] ?? (relics as Entries)[id] ?? (powers as Entries)[id]

export interface OwnedRelic extends Effect<RelicId> {
  readonly grown: number
}

/** A trait, relic or power with today's numbers, for a record. */
export const effectOf = <Id extends Effect['id']>(book: Book, id: Id): Effect<Id> => ({
  id,
  numbers: entryIn(book, id)!.numbers,
})

/** The same, in its better form. */
export const upgradeOf = <Id extends Effect['id']>(book: Book, id: Id): Effect<Id> => ({
  id,
  numbers: entryIn(book, id)!.better!,
  upgraded: true,
})

export const effectName = ({ id, upgraded }: Effect): string =>
  ENTRIES[id].name + (upgraded ? '+' : '')

export function faultInNumbers(effect: Effect): string | undefined {
  const { numbers: plain, better, face } = ENTRIES[effect.id]
  const [usual, { numbers }] = [effect.upgraded ? better : plain, effect]
  if (!usual) return `${ENTRIES[effect.id].name} has no upgraded form`
  if (numbers.length !== usual.length)
    return `${effectName(effect)} has ${count(usual.length, 'number')}, not ${numbers.length}`
  return face !== undefined && numbers[face]! > SIDES
    ? `A die cannot show ${numbers[face]}`
    : undefined
}

/** Why a run by this book could not hold these. */
export function faultInEffects(book: Book, effects: readonly (Effect | undefined)[]) {
  const stray = effects.find((effect) => {
    const entry = effect && entryIn(book, effect.id)
    return effect && (!entry || (effect.upgraded && !entry.better))
  })
  return stray && `${effectName(stray)} is not in this edition`
}

export function cardOf<Id extends Effect['id']>(book: Book, effect: Effect<Id>): EffectCard<Id> {
  const { id, numbers } = effect
  return { id, name: effectName(effect), text: entryIn(book, id)!.text(...numbers) }
}

export function relicCard(book: Book, relic: Effect<RelicId> | OwnedRelic): RelicCard {
  const { family, rare = false, better, text, grown } = book.relics[relic.id]!
  const { upgraded = false } = relic
  return {
    ...cardOf(book, relic),
    family,
    rare,
    upgraded,
    better: better && !upgraded ? text(...better) : null,
    grown: ('grown' in relic ? grown?.(relic.grown, ...relic.numbers) : null) ?? null,
  }
}
