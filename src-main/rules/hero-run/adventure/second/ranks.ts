import type { TraitId } from '#shared/hero-run/content'
import type { RunTuning } from '#shared/hero-run/types'
import { SECOND_BOOK } from '../../effects/books/second'
import { cardOf, effectOf } from '../../effects/cards'

const REST = 10
const SLOTS = 5
const HARDER = 'Attacks are a little stronger.'

interface Rank {
  readonly name: string
  readonly text: string
  readonly trait?: TraitId
  readonly relicSlots?: number
  /** How much higher the targets are than at the first rank, in percent. */
  readonly harder: number
}

function ruling(name: string, trait: TraitId, harder: number): Rank {
  const card = cardOf(SECOND_BOOK, effectOf(SECOND_BOOK, trait))
  return { name, trait, harder, text: `${card.text} ${HARDER}` }
}

/** Each adds its rule to those of the ranks before it. */
export const RANKS: readonly Rank[] = [
  { name: 'Wanderer', text: `The road as it is. A rest between acts heals ${REST}.`, harder: 0 },
  ruling('Pathfinder', 'ward', 7),
  ruling('Veteran', 'barb', 14),
  ruling('Paladin', 'weary', 15),
  {
    name: 'Legend',
    text: `The pack holds ${SLOTS - 1} relics. ${HARDER}`,
    relicSlots: SLOTS - 1,
    harder: 18,
  },
]

export function tuningAt(rank = 1): Required<RunTuning> {
  const ranks = RANKS.slice(0, rank)
  return {
    healing: 10,
    rest: REST,
    healthScore: 5,
    relicSlots: Math.min(...ranks.map(({ relicSlots = SLOTS }) => relicSlots)),
    hardships: ranks.flatMap(({ trait }) => (trait ? effectOf(SECOND_BOOK, trait) : [])),
  }
}
