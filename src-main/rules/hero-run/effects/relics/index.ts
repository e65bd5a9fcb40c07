import type { FamilyId, RelicId } from '#shared/hero-run/content'
import type { RelicEntry } from '../hooks'
import { BUCKET_RELICS } from './bucket'
import { COLOUR_RELICS } from './colour'
import { DARING_RELICS } from './daring'
import { EXACT_RELICS } from './exact'
import { HOARD_RELICS } from './hoard'
import { OVER_RELICS } from './over'

export const FAMILIES: Readonly<Record<FamilyId, string>> = {
  exact: 'Exact blocks',
  bucket: 'The bucket',
  hoard: 'Hoarding',
  over: 'Going over',
  colour: 'Colours',
  daring: 'Daring',
}

/**
 * Relics act in this order, wherever they are carried: what adds to a sum comes before what asks if
 * it is exact, and what multiplies comes last. Records depend on it, so add to it but never reorder.
 */
export const RELICS: Readonly<Record<RelicId, RelicEntry>> = {
  ...COLOUR_RELICS,
  ...HOARD_RELICS,
  ...BUCKET_RELICS,
  ...OVER_RELICS,
  ...EXACT_RELICS,
  ...DARING_RELICS,
}
