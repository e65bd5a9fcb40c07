import type { Villain, VillainCard, VillainId } from '#shared/hero-run/types'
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
]

/** A villain as a log holds it: without its line, which plays no part in the rules. */
export function villainOf(villainId: VillainId): Villain {
  const { id, name, leanings } = VILLAINS.find(({ id }) => id === villainId)!
  return { id, name, leanings }
}

export function villainCard({
  id,
  name,
  leanings,
  traits = [],
  grade = 'plain',
}: Villain): VillainCard {
  const line = VILLAINS.find((villain) => villain.id === id)?.line ?? ''
  return { id, name, leanings, line, traits: traits.map(cardOf), grade, prize: null }
}
