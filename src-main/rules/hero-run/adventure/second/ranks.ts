import type { TraitId } from '#shared/hero-run/content'
import type { RunTuning } from '#shared/hero-run/types'
import { SECOND_BOOK } from '../../effects/books/second'
import { cardOf, effectOf } from '../../effects/cards'

const REST = 15
const SLOTS = 5

interface Rank {
  readonly name: string
  readonly text: string
  readonly trait?: TraitId
  readonly relicSlots?: number
}

function ruling(name: string, trait: TraitId): Rank {
  const card = cardOf(SECOND_BOOK, effectOf(SECOND_BOOK, trait))
  return { name, trait, text: `${card.name}: ${card.text}` }
}

/** Each adds its rule to those of the ranks before it. */
export const RANKS: readonly Rank[] = [
  { name: 'Wanderer', text: `The road as it is. A rest between acts heals ${REST}.` },
  ruling('Pathfinder', 'ward'),
  ruling('Veteran', 'barb'),
  ruling('Paladin', 'weary'),
  { name: 'Legend', text: `The pack holds ${SLOTS - 1} relics.`, relicSlots: SLOTS - 1 },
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
