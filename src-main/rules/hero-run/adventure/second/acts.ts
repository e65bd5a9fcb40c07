import type { ActId, BossId, EncounterId, TraitId } from '#shared/hero-run/content'
import type { Colour, VillainId } from '#shared/hero-run/types'
import { ACTS as FIRST_ACTS, BOSSES as FIRST_BOSSES } from '../first/acts'

/** The steps of a map. The boss's two attacks follow them, and each of the six is a round. */
export const STEPS = 4
export const ROUNDS_AN_ACT = STEPS + 2

export interface Boss {
  readonly id: BossId
  readonly name: string
  readonly line: string
  readonly leanings: readonly Colour[]
  /** Its rule, and the one that its second attack adds. */
  readonly traits: readonly [TraitId, TraitId]
  /** Added to the sum of each attack's targets, to even out what those cost. */
  readonly pips: readonly [number, number]
}

export interface Act {
  readonly id: ActId
  readonly name: string
  readonly line: string
  /** By round: how many cells an attack has, and the sum of its targets. */
  readonly cells: readonly number[]
  readonly pips: readonly number[]
  /** What a fierce villain adds to that sum, beside a cell and a second trait. */
  readonly fierce: number
  /** What beating one scores. */
  readonly bounty: number
  /** What a relic costs, in score. Other prices and windfalls are shares of it. */
  readonly price: number
  readonly villains: readonly VillainId[]
  readonly bosses: readonly Boss[]
  readonly encounters: readonly EncounterId[]
}

/** A boss of the first edition, with its name, line and colours. */
const returning = (id: BossId, traits: Boss['traits'], pips: Boss['pips']): Boss => ({
  ...FIRST_BOSSES.find((boss) => boss.id === id)!,
  traits,
  pips,
})

const [WOOD, HALLS, SPIRE] = FIRST_ACTS.map(({ id, name, line }) => ({ id, name, line }))

export const ACTS: readonly Act[] = [
  {
    ...WOOD!,
    cells: [5, 6, 7, 7, 9, 10],
    pips: [14, 16, 18, 20, 34, 38],
    fierce: 4,
    bounty: 30,
    price: 50,
    villains: ['mould', 'snap', 'wisp', 'tusk', 'hob'],
    bosses: [
      returning('gnarl', ['bark', 'rings'], [-2, 9]),
      returning('magpie', ['collector', 'snatch'], [4, 3]),
      {
        id: 'bufo',
        name: 'Duke Bufo',
        line: 'Owns the pond, the reeds and whatever lands on them.',
        leanings: ['red', 'green'],
        traits: ['bloat', 'tongue'],
        pips: [-4, -7],
      },
    ],
    encounters: ['well', 'hive', 'dyer', 'stump'],
  },
  {
    ...HALLS!,
    cells: [8, 9, 9, 10, 12, 13],
    pips: [29, 31, 33, 35, 51, 54],
    fierce: 11,
    bounty: 50,
    price: 120,
    villains: ['brine', 'gilt', 'jinks', 'ebb', 'newt'],
    bosses: [
      returning('clack', ['shell', 'pincer'], [2, 2]),
      returning('lantern', ['dazzle', 'mirror'], [-8, 3]),
      {
        id: 'choir',
        name: 'The Drowned Choir',
        line: 'Three eels, one breath, and they have been holding it for years.',
        leanings: ['green', 'yellow'],
        traits: ['harmony', 'descant'],
        pips: [-1, -4],
      },
    ],
    encounters: ['ferry', 'clam', 'ghosts', 'hermit'],
  },
  {
    ...SPIRE!,
    cells: [10, 11, 11, 12, 13, 13],
    pips: [41, 43, 45, 47, 58, 61],
    fierce: 12,
    bounty: 120,
    price: 220,
    villains: ['cinder', 'squall', 'clapper', 'plumb', 'grotto'],
    bosses: [
      returning('regent', ['rout', 'rust'], [3, 6]),
      returning('umbra', ['eclipse', 'night'], [0, -3]),
      {
        id: 'orrery',
        name: 'The Orrery',
        line: 'Has everything in the heavens running on time, but for the sun.',
        leanings: ['red', 'green'],
        traits: ['midnight', 'cogs'],
        pips: [1, 5],
      },
    ],
    encounters: ['stargazer', 'rod', 'door', 'sunbeam'],
  },
]

export const BOSSES = ACTS.flatMap(({ bosses }) => bosses)
export const ROUNDS = ACTS.length * ROUNDS_AN_ACT

/** Both count from 0. */
export const actOf = (round: number): number => Math.floor((round - 1) / ROUNDS_AN_ACT)
export const stepOf = (round: number): number => (round - 1) % ROUNDS_AN_ACT

export const roundAt = (act: number, step: number): number => act * ROUNDS_AN_ACT + step + 1
