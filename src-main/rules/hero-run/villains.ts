import type { Villain, VillainCard, VillainId } from '#shared/hero-run/types'
import type { Book } from './effects/books/book'
import { cardOf } from './effects/cards'

export const VILLAINS: readonly (Villain & { readonly id: VillainId; readonly line: string })[] = [
  {
    id: 'cinder',
    name: 'Baron Cinder',
    line: 'A dragon who collects rent, and burns the receipts.',
    leanings: ['red'],
  },
  {
    id: 'brine',
    name: 'Madam Brine',
    line: 'Eight arms, and a card up every sleeve.',
    leanings: ['blue'],
  },
  {
    id: 'mould',
    name: 'Old Mould',
    line: 'A patient toadstool. He grows on you.',
    leanings: ['green'],
  },
  {
    id: 'gilt',
    name: 'King Gilt',
    line: 'They said he could not take it with him.',
    leanings: ['yellow'],
  },
  {
    id: 'squall',
    name: 'Squall',
    line: 'A storm cloud who has never missed a picnic.',
    leanings: ['blue', 'yellow'],
  },
  {
    id: 'snap',
    name: 'Snapvine',
    line: 'Gave up flies for something more filling.',
    leanings: ['green', 'red'],
  },
  {
    id: 'tusk',
    name: 'Sergeant Tusk',
    line: 'Knows one order, and it is "Charge".',
    leanings: ['red', 'yellow'],
  },
  {
    id: 'wisp',
    name: 'Bog Wisp',
    line: 'Knows a short cut across the marsh. Do follow.',
    leanings: ['blue', 'green'],
  },
  {
    id: 'hob',
    name: 'Hob and Nob',
    line: 'Two stoats in one coat. Neither has ever been the legs.',
    leanings: ['red', 'green'],
  },
  {
    id: 'jinks',
    name: 'Jinks',
    line: 'Jester to a drowned king, and still waiting for the laugh.',
    leanings: ['red', 'yellow'],
  },
  {
    id: 'ebb',
    name: 'Mother Ebb',
    line: 'Will not have you leave anything on your plate.',
    leanings: ['blue', 'green'],
  },
  {
    id: 'newt',
    name: 'Bailiff Newt',
    line: 'Is sure that something can be arranged.',
    leanings: ['green', 'yellow'],
  },
  {
    id: 'clapper',
    name: 'Old Clapper',
    line: 'Has one thing to say, and says it on the hour.',
    leanings: ['red', 'yellow'],
  },
  {
    id: 'plumb',
    name: 'Professor Plumb',
    line: 'Finds that it is everyone else who is upside down.',
    leanings: ['blue', 'green'],
  },
  {
    id: 'grotto',
    name: 'Grotto',
    line: 'Was sitting there first, by some six centuries.',
    leanings: ['blue', 'red'],
  },
]

/** A villain as a log holds it: without its line, which plays no part in the rules. */
export function villainOf(villainId: VillainId): Villain {
  const { id, name, leanings } = VILLAINS.find(({ id }) => id === villainId)!
  return { id, name, leanings }
}

export function villainCard(
  book: Book,
  { id, name, leanings, traits = [], later, grade = 'plain' }: Villain,
): VillainCard {
  const line = VILLAINS.find((villain) => villain.id === id)?.line ?? ''
  return {
    id,
    name,
    leanings,
    line,
    traits: traits.map((trait) => cardOf(book, trait)),
    later: later ? cardOf(book, later) : null,
    grade,
    prize: null,
  }
}
