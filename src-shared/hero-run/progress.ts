import type { ActId, EncounterId, FamilyId } from './content'
import type { RelicCard } from './effects'
import type { Edition, HeroCard, HeroId, RuleSetId, VillainCard } from './types'

/** A rule set as set-up, the manual and the collection show it. Lists that it has no use for are empty. */
export interface RuleSetCard {
  readonly id: RuleSetId
  readonly edition: Edition
  readonly name: string
  readonly line: string
  readonly heroes: readonly HeroCard[]
  /** How many rounds a whole run has, or null if it has no end. */
  readonly rounds: number | null
  readonly actRounds: number | null
  /** Each has its own rule and those of the ranks below it. */
  readonly ranks: readonly { readonly rank: number; readonly name: string; readonly text: string }[]
  readonly families: readonly { readonly id: FamilyId; readonly name: string }[]
  readonly relics: readonly RelicCard[]
  /** One without an `act` is met in any. */
  readonly villains: readonly (VillainCard & { readonly act?: ActId })[]
  readonly bosses: readonly (VillainCard & { readonly act: ActId })[]
  readonly encounters: readonly {
    readonly id: EncounterId
    readonly name: string
    readonly line: string
    readonly act: ActId
  }[]
}

/** What a player has seen and done in finished runs that are not void. */
export interface Collection {
  readonly openRank: number
  readonly runs: number
  readonly wins: number
  /** Those that have been offered. */
  readonly relics: readonly { readonly id: string; readonly taken: boolean }[]
  readonly bosses: readonly { readonly id: string; readonly beaten: boolean }[]
  /** Those fought, come upon, and played with. */
  readonly villains: readonly { readonly id: string }[]
  readonly encounters: readonly { readonly id: string }[]
  readonly powers: readonly { readonly id: string }[]
  /** Something that the player has yet to try, in a sentence. Null once they have seen it all. */
  readonly untried: {
    readonly kind: 'power' | 'hero' | 'rank' | 'boss' | 'relic' | 'encounter' | 'villain'
    readonly id: string
    readonly text: string
  } | null
  /** The highest rank won with each hero that has won. */
  readonly heroes: readonly { readonly id: HeroId; readonly rank: number }[]
}

/** What a seat is playing for, in the table that its run belongs to. */
export interface Chase {
  /** `practice` and `late` are daily attempts that do not count. `none` is any other run that enters no table. */
  readonly table: 'high-scores' | 'daily' | 'practice' | 'late' | 'none'
  /** The player's best in that table, or in any daily run, this one aside. */
  readonly best: number | null
  /** The lowest score there that the seat has yet to beat. */
  readonly next: { readonly name: string; readonly score: number; readonly place: number } | null
  /** In a daily run, the days running on which the player has made an attempt, as of now. */
  readonly streak: number | null
  /** Whose run they must play to keep that streak going. */
  readonly playNext?: 'today' | 'tomorrow'
}
