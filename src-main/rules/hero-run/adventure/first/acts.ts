import type { ActId, BossId, TraitId } from '#shared/hero-run/content'
import type { Colour } from '#shared/hero-run/types'
import { CLASSIC_VILLAINS } from '../../classic/lists'

export const ROUNDS_AN_ACT = 4

export interface Boss {
  readonly id: BossId
  readonly name: string
  readonly line: string
  readonly leanings: readonly Colour[]
  readonly traits: readonly TraitId[]
  /** Added to the sum of its targets, to even out what its traits cost. */
  readonly pips: number
}

interface Act {
  readonly id: ActId
  readonly name: string
  readonly line: string
  /** By round, the boss's last: how many cells its attack has, and the sum of its targets. */
  readonly cells: readonly number[]
  readonly pips: readonly number[]
  /** What a fierce villain adds to that sum. */
  readonly fierce: number
  readonly bosses: readonly Boss[]
}

export const ACTS: readonly Act[] = [
  {
    id: 'wood',
    name: 'Tanglewood',
    line: 'Something has put out the sun. The way to it starts among the trees.',
    cells: [5, 6, 7, 8],
    pips: [14, 18, 22, 29],
    fierce: 10,
    bosses: [
      {
        id: 'gnarl',
        name: 'Old Gnarl',
        line: 'Has stood here for nine hundred years, and will not stand for you.',
        leanings: ['green', 'yellow'],
        traits: ['bark'],
        pips: 0,
      },
      {
        id: 'magpie',
        name: 'The Magpie Queen',
        line: 'One for sorrow. All the rest for her.',
        leanings: ['blue', 'yellow'],
        traits: ['snatch', 'collector'],
        pips: 0,
      },
    ],
  },
  {
    id: 'halls',
    name: 'The Sunken Halls',
    line: 'Under the wood lies a palace, and the tide has moved in.',
    cells: [8, 9, 10, 11],
    pips: [31, 35, 38, 46],
    fierce: 7,
    bosses: [
      {
        id: 'clack',
        name: 'Admiral Clack',
        line: 'Has never retreated, though he has often gone sideways.',
        leanings: ['red', 'blue'],
        traits: ['shell', 'pincer'],
        pips: 0,
      },
      {
        id: 'lantern',
        name: 'Lady Lantern',
        line: 'Leaves a light on for her guests. So few of them leave.',
        leanings: ['blue', 'green'],
        traits: ['mirror', 'dazzle'],
        pips: 4,
      },
    ],
  },
  {
    id: 'spire',
    name: 'The Starless Spire',
    line: 'A thousand steps, and the sun is shut in at the top.',
    cells: [11, 11, 12, 13],
    pips: [44, 46, 50, 54],
    fierce: 4,
    bosses: [
      {
        id: 'regent',
        name: 'The Hollow Regent',
        line: 'Keeps the throne warm for nobody, with nothing.',
        leanings: ['red', 'yellow'],
        traits: ['rout', 'rust'],
        pips: 0,
      },
      {
        id: 'umbra',
        name: 'Umbra',
        line: 'Every moth loves a light. This one has eaten it.',
        leanings: ['blue', 'yellow'],
        traits: ['eclipse'],
        pips: 2,
      },
    ],
  },
]

export const BOSSES = ACTS.flatMap(({ bosses }) => bosses)

export const VILLAINS = CLASSIC_VILLAINS

export const TRAIT_OF: Readonly<Record<(typeof VILLAINS)[number], TraitId>> = {
  cinder: 'melt',
  brine: 'pickpocket',
  mould: 'spores',
  gilt: 'toll',
  squall: 'frost',
  snap: 'thorns',
  tusk: 'charge',
  wisp: 'riddle',
}

export const ROUNDS = ACTS.length * ROUNDS_AN_ACT

/** Both count from 0. */
export const actOf = (round: number): number => Math.floor((round - 1) / ROUNDS_AN_ACT)
export const stopOf = (round: number): number => (round - 1) % ROUNDS_AN_ACT

export const hasBoss = (round: number): boolean => round % ROUNDS_AN_ACT === 0
