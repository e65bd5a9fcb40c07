import type { Side } from '../tennis/types'
import type { Member } from './event'
import type { MarginUnit } from './games-night'
import type { EntrantId, Sides } from './types'

/** What a win is certain to do for those named, whatever the score. */
export interface Stake {
  readonly entrants: readonly EntrantId[]
  /** They would be among this many at the head of the table. Null where it would only be their first. */
  readonly within: 1 | 2 | 3 | null
  /** The least margin that it takes, or null if any win does. */
  readonly by: number | null
  /** Someone else might be top with them. */
  readonly joint: boolean
  /** They are top already. */
  readonly keeps: boolean
}

/** How someone's backing has gone, in the results that stand. */
export interface Tips {
  readonly right: number
  readonly wrong: number
}

/** Someone who sits a match out. */
export interface Onlooker {
  readonly entrant: EntrantId
  readonly backs: Side | null
  /** Null until the match has a result that settles their call. */
  readonly right: boolean | null
  readonly tips: Tips
}

/** A games night, as one of its matches shows it. Side 0 has its game's even seats. */
export interface Courtside {
  /** "Match 3". */
  readonly name: string
  readonly final: boolean
  /** The night is to end after this match. */
  readonly last: boolean
  readonly people: Readonly<Record<EntrantId, Member>>
  readonly next: Sides | null
  /** By side. */
  readonly stakes: readonly (Stake | null)[]
  readonly marginIn: MarginUnit
  /** Those who are here and not playing or, once it is over, those who backed a side. */
  readonly sitters: readonly Onlooker[]
  /** Sides can still be backed. */
  readonly backing: boolean
}
