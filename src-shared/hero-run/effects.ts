import type { FamilyId, PowerId, RelicId, TraitId } from './content'

/** A trait, relic or power as a record holds it, with the numbers that it was played with. */
export interface Effect<Id extends string = TraitId | RelicId | PowerId> {
  readonly id: Id
  readonly numbers: readonly number[]
  /** A relic that has been upgraded, or a power that has been sharpened. */
  readonly upgraded?: boolean
}

export interface EffectCard<Id extends string = TraitId | RelicId | PowerId> {
  readonly id: Id
  readonly name: string
  /** Its whole rule, in a sentence. */
  readonly text: string
}

export interface RelicCard extends EffectCard<RelicId> {
  readonly family: FamilyId
  readonly rare: boolean
  readonly upgraded: boolean
  /** Its rule once it is upgraded, if it still can be. */
  readonly better: string | null
  /** What a relic that grows has come to, such as `+40%`. */
  readonly grown: string | null
}

/** A trait that singles a rectangle out, with a word or two to write on it. */
export interface Mark {
  readonly id: TraitId
  readonly label: string
}

/** What one trait or relic did. Each number is a change, so `damage` below 0 is a shield. */
export interface Contribution {
  readonly id: TraitId | RelicId
  readonly kind: 'trait' | 'relic'
  readonly name: string
  /** To a rectangle's sum. What follows from the sum is in the rectangle's own score and damage. */
  readonly pips: number
  readonly score: number
  readonly damage: number
  readonly heal: number
  /** How many dice it gave, took or changed. */
  readonly dice: number
}

/** What a power is used on: dice in the tray by id, or rectangles by place, in the order picked. */
export interface PowerUse {
  readonly dice: readonly number[]
  readonly on: readonly number[]
}
