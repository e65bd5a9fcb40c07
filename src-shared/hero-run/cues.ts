import type { PowerId } from './content'
import type { Contribution, EffectCard, RelicCard } from './effects'
import type { Die, DieRoll, Rectangle, Seat, VillainCard } from './run'
import type { ChoiceView, PlayedStop, StopView, WagerResult } from './stops'
import type { OfferView, RectangleView, RoundResult } from './view'

export interface DealtCue {
  readonly type: 'dealt'
  readonly seat: Seat
  readonly round: number
  readonly villain: VillainCard
  readonly rectangles: readonly Rectangle[]
  readonly dice: readonly Die[]
  readonly dropped: readonly DieRoll[]
  /** It is a boss's second attack. */
  readonly again: boolean
  /** The traits and relics that changed the dice as they were rolled. */
  readonly effects: readonly Contribution[]
}

export interface RoundEndedCue extends RoundResult {
  readonly type: 'round-ended'
  readonly seat: Seat
  readonly round: number
  readonly rectangles: readonly RectangleView[]
  readonly kept: readonly Die[]
  /** The seat's health and whole score afterwards. */
  readonly health: number
  readonly total: number
}

export type RunCue =
  | DealtCue
  | RoundEndedCue
  | { readonly type: 'placed' | 'taken-back'; readonly die: Die; readonly on: number }
  | {
      readonly type: 'bucketed'
      readonly dice: readonly [Die, Die]
      readonly made: Die
      /** A second die that came out with it. */
      readonly twin: Die | null
    }
  | {
      readonly type: 'power-used'
      readonly power: EffectCard<PowerId>
      /** The dice that it took from the tray, and those that it put there, under new ids. */
      readonly dice: readonly Die[]
      readonly made: readonly Die[]
      readonly on: readonly number[]
    }
  | {
      readonly type: 'forked'
      readonly seat: Seat
      readonly round: number
      readonly newAct: boolean
    }
  | { readonly type: 'rested'; readonly seat: Seat; readonly heal: number }
  | { readonly type: 'won'; readonly seat: Seat; readonly bonus: number }
  | { readonly type: 'undone' | 'redone' | 'reset' }
  | { readonly type: 'offered'; readonly seat: Seat; readonly offers: readonly OfferView[] }
  | { readonly type: 'rewarded'; readonly seat: Seat; readonly offer: OfferView }
  | {
      readonly type: 'stopped'
      readonly seat: Seat
      readonly round: number
      readonly stop: StopView
    }
  | { readonly type: 'chose'; readonly seat: Seat; readonly choice: ChoiceView }
  | ({ readonly type: 'wagered'; readonly seat: Seat } & WagerResult)
  | { readonly type: 'died' | 'finished' | 'abandoned'; readonly seat: Seat }
  | { readonly type: 'over'; readonly places: readonly number[] }

/** One seat's round, as run history shows it. */
export interface PlayedRound extends RoundResult {
  readonly seat: Seat
  readonly round: number
  readonly villain: VillainCard
  /** As they were dealt. */
  readonly dice: readonly Die[]
  readonly dropped: readonly DieRoll[]
  /** With the dice that they held at the end. */
  readonly rectangles: readonly RectangleView[]
  readonly kept: readonly Die[]
  readonly health: number
  readonly total: number
  readonly relics: readonly RelicCard[]
  /** What was healed after it, at the end of an act. */
  readonly rest: number
  /** Empty after a seat's last round. */
  readonly offers: readonly OfferView[]
  /** Which offer was taken. */
  readonly reward: number | null
  /** In an edition with stops: its prize, and those up to the seat's next fight. */
  readonly stops: readonly PlayedStop[]
}
