import type { FamilyId, PowerId, StopId } from './content'
import type { EffectCard, RelicCard } from './effects'
import type { DieColour, DieRoll, Seat, Stop, VillainCard } from './run'

export interface Change {
  readonly of: 'dice' | 'storage' | 'health'
  /** Null for health. */
  readonly colour: DieColour | null
  readonly before: number
  readonly after: number
}

export interface PlaceView {
  readonly kind: 'fight' | StopId
  readonly name: string
  readonly text: string
  readonly villain: VillainCard | null
  /** The places of the next step that it leads to. Those of the last step lead to the boss. */
  readonly next: readonly number[]
  /** To the seat at the table. One that is `ahead` can still be reached, but not yet. */
  readonly state: 'visited' | 'open' | 'ahead' | 'closed'
  /** Those that came this way. */
  readonly seats: readonly Seat[]
  /** Null unless it is open. */
  readonly move: { readonly path: number } | null
}

export interface MapView {
  /** Those whose relics are found on this road. */
  readonly families: readonly { readonly id: FamilyId; readonly name: string }[]
  readonly steps: readonly (readonly PlaceView[])[]
  readonly boss: VillainCard
}

export interface ChoiceView {
  readonly id: string
  readonly name: string
  /** All that it does, but for its price and its wager. */
  readonly text: string
  /** What to picture. */
  readonly sign:
    'relic' | 'power' | 'dice' | 'space' | 'health' | 'score' | 'wager' | 'redraw' | 'leave'
  /** The relic or power that it gives, as it would be. */
  readonly relic: RelicCard | null
  readonly power: EffectCard<PowerId> | null
  /** The rule of that relic or power now, where this would better it. */
  readonly was: string | null
  /** The dice that it gives. */
  readonly dice: readonly DieColour[]
  readonly changes: readonly Change[]
  /** In score. */
  readonly price: number | null
  readonly wager: {
    readonly text: string
    /** From 0 to 1. */
    readonly chance: number
    readonly win: string
    readonly lose: string
  } | null
  /** A way to redraw, pass or leave, and not one of the things on offer. */
  readonly minor: boolean
  /** Why it cannot be chosen, in which case it has no `move`. */
  readonly barred: string | null
  readonly move: { readonly reward: number } | null
  /** Every place for a relic is taken, so the move must say which to `replace`. */
  readonly replaces: boolean
}

export interface WagerResult {
  readonly dice: readonly (DieRoll & { readonly hit: boolean })[]
  readonly won: boolean
  readonly text: string
}

export interface StopView {
  readonly kind: 'prize' | StopId
  readonly id: Stop['id']
  readonly name: string
  readonly line: string
  readonly choices: readonly ChoiceView[]
  /** Once a wager has been rolled. The choices are then what comes of it. */
  readonly outcome: WagerResult | null
}

/** A stop as run history shows it, with the choices that it last offered. */
export interface PlayedStop extends StopView {
  readonly taken: readonly ChoiceView[]
}
