import type { DuelTerms } from '#shared/events/event'
import { HERO_IDS } from '#shared/hero-run/types'
import type { EventParts } from '../../../play/games'
import CapField from './CapField.vue'
import DuelFields from './DuelFields.vue'

const length = ({ roundCap }: { roundCap: number }) => ({ roundCap: roundCap || undefined })

/** A `roundCap` of 0 stands for none. */
export const DUELS: EventParts<DuelTerms, { hero: string; roundCap: number }> = {
  modes: [{ value: 'race', name: 'Hero Run' }],
  seeding: 'By high score',
  choices: (terms) =>
    terms
      ? { hero: terms.hero, roundCap: terms.roundCap ?? 0 }
      : { hero: HERO_IDS[0], roundCap: 5 },
  terms: (choices, mode) => ({ mode, hero: choices.hero, ...length(choices) }),
  length,
  fields: DuelFields,
  lengthFields: CapField,
}
