import type { RuleSet } from '#shared/tennis/types'
import { advanced } from './advanced'
import { basic } from './basic'
import type { Rulebook } from './rulebook'

export { D20, hasKits, type Rulebook } from './rulebook'

const RULEBOOKS: Record<RuleSet, Rulebook> = { basic, advanced }

export const rulebookOf = ({ rules }: { readonly rules: RuleSet }) => RULEBOOKS[rules]
