import type { PowerId, RelicId, TraitId } from '#shared/hero-run/content'
import type { EffectEntry, RelicEntry } from '../hooks'
import type { PowerEntry } from '../powers'

/** The traits, relics and powers of an edition, with its words and numbers, and its rulings. */
export interface Book {
  readonly traits: Readonly<Partial<Record<TraitId, EffectEntry>>>
  /** In the order in which they act, wherever they are carried. */
  readonly relics: Readonly<Partial<Record<RelicId, RelicEntry>>>
  readonly powers: Readonly<Partial<Record<PowerId, PowerEntry>>>
  /** Storage keeps the dice that show most, or those that count for most in the coming round. */
  readonly stores: 'value' | 'pips'
}
