import type { FamilyId, RelicId } from '#shared/hero-run/content'
import type { RelicEntry } from '../hooks'
import { BUCKET_RELICS } from './bucket'
import { COLOUR_RELICS } from './colour'
import { DARING_RELICS } from './daring'
import { EXACT_RELICS } from './exact'
import { HOARD_RELICS } from './hoard'
import { OVER_RELICS } from './over'
import { PATTERN_RELICS } from './pattern'
import { RARE_RELICS } from './rare'

export const FAMILIES: Readonly<Record<FamilyId, string>> = {
  exact: 'Exact blocks',
  bucket: 'The bucket',
  hoard: 'Hoarding',
  over: 'Going over',
  colour: 'Colours',
  daring: 'Daring',
  pattern: 'Patterns',
}

/** Each edition's book says which it has, and in what order they act. */
export const RELICS: Readonly<Record<RelicId, RelicEntry>> = {
  ...COLOUR_RELICS,
  ...HOARD_RELICS,
  ...BUCKET_RELICS,
  ...OVER_RELICS,
  ...EXACT_RELICS,
  ...DARING_RELICS,
  ...PATTERN_RELICS,
  ...RARE_RELICS,
}
