import type { TraitId } from '#shared/hero-run/content'
import type { EffectEntry } from '../hooks'
import { BOSS_TRAITS } from './bosses'
import { RANK_TRAITS } from './ranks'
import { VILLAIN_TRAITS } from './villains'

export const TRAITS: Readonly<Record<TraitId, EffectEntry>> = {
  ...VILLAIN_TRAITS,
  ...BOSS_TRAITS,
  ...RANK_TRAITS,
}
