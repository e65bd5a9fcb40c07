import type { PrizeId, TraitId } from '#shared/hero-run/content'
import type { Villain, VillainCard, VillainId } from '#shared/hero-run/types'
import { count } from '#shared/words'
import { SECOND_BOOK } from '../../effects/books/second'
import { effectOf } from '../../effects/cards'
import { villainCard as plainCard, villainOf } from '../../villains'
import { TRAIT_OF as FIRST_TRAITS } from '../first/acts'
import { ACTS, BOSSES, type Boss } from './acts'
import { VILLAIN_LIST } from './lists'
import { PRIZES } from './stops/prizes'

export const TRAIT_OF: Readonly<Record<VillainId, TraitId>> = {
  ...FIRST_TRAITS,
  hob: 'twins',
  jinks: 'motley',
  ebb: 'undertow',
  newt: 'bribe',
  clapper: 'knell',
  plumb: 'level',
  grotto: 'perch',
}

/** A trait that helps the hero comes with higher targets: so many more pips in a hundred. */
export const MAKES_UP: Readonly<Partial<Record<TraitId, number>>> = {
  twins: 25,
  motley: 18,
  bribe: 32,
}

/** Pairs in which one trait forbids what the other asks for, or leaves it nothing to do. */
const CLASHES: readonly (readonly [TraitId, TraitId])[] = [
  ['frost', 'toll'],
  ['spores', 'perch'],
  ['charge', 'knell'],
  ['pickpocket', 'undertow'],
  ['toll', 'undertow'],
  ['frost', 'undertow'],
  ['riddle', 'level'],
  ['bribe', 'toll'],
  ['bribe', 'undertow'],
  ['bribe', 'thorns'],
]

/** The traits that a fierce villain may carry beside its own. */
export const secondTraitsFor = (own: TraitId): TraitId[] =>
  VILLAIN_LIST.map((id) => TRAIT_OF[id]).filter(
    (other) =>
      other !== own &&
      !MAKES_UP[other] &&
      !CLASHES.some((pair) => pair.includes(own) && pair.includes(other)),
  )

const trait = (id: TraitId) => effectOf(SECOND_BOOK, id)

/** With a `second` trait it is fierce. */
export const foeOf = (id: VillainId, prize?: PrizeId, second?: TraitId): Villain => ({
  ...villainOf(id),
  traits: (second ? [TRAIT_OF[id], second] : [TRAIT_OF[id]]).map(trait),
  grade: second ? 'fierce' : 'plain',
  prize,
})

export function bossOf({ id, name, leanings, traits: [first, later] }: Boss, act: number): Villain {
  const boss = {
    id,
    name,
    leanings,
    traits: [trait(first)],
    later: trait(later),
    grade: 'boss',
  } as const
  return act < ACTS.length - 1 ? { ...boss, prize: 'regalia' } : boss
}

/** A boss as it makes its second attack. */
export const roused = ({ later, traits = [], ...boss }: Villain): Villain => ({
  ...boss,
  traits: [...traits, later!],
})

export function prizeLine({ id, prize, bounty }: Villain): string {
  const { line, laterLine = line } = PRIZES[prize!]
  const offers = ACTS[0]!.villains.some((native) => native === id) ? line : laterLine
  return bounty ? `${offers.slice(0, -1)}, and ${count(bounty, 'point')}.` : offers
}

export function villainCard(villain: Villain): VillainCard {
  const card = plainCard(SECOND_BOOK, villain)
  const id = villain.prize
  return {
    ...card,
    line: BOSSES.find(({ id }) => id === villain.id)?.line ?? card.line,
    bounty: villain.bounty,
    prize: id ? { id, name: PRIZES[id].name, text: prizeLine(villain) } : null,
  }
}
