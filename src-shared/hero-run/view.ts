import type { ActId, PowerId, StopId, TraitId } from './content'
import type { Contribution, EffectCard, Mark, PowerUse, RelicCard } from './effects'
import type {
  ByColour,
  Die,
  DieRoll,
  Edition,
  Hero,
  Rectangle,
  Reward,
  RuleSetId,
  ScoreAndDamage,
  Seat,
  VillainCard,
} from './run'
import type { Change, MapView, StopView } from './stops'

export interface RectangleView extends Rectangle, ScoreAndDamage {
  /** In the order in which they were placed. */
  readonly dice: readonly Die[]
  /** What the dice count for, traits and relics included, as they are in `score` and `damage`. */
  readonly sum: number
  readonly heal: number
  readonly marks: readonly Mark[]
  /** In the order in which they act. */
  readonly effects: readonly Contribution[]
}

/** What ending a round comes to: its rectangles, and then what acts on the round as a whole. */
export interface RoundResult extends ScoreAndDamage {
  /** After the damage, for a hero who survives it, and no more than there is room for. */
  readonly heal: number
  /** In the order in which they act, after the rectangles' own. */
  readonly effects: readonly Contribution[]
}

export interface TrayDie extends Die {
  /** What it would count for, traits and relics included. */
  readonly pips: number
  /** Where it may go, with what the whole round would then come to. */
  readonly places: readonly (ScoreAndDamage & { readonly on: number })[]
}

export interface OfferView {
  readonly reward: Reward
  /** One for each number that the reward names, even one that has no room to rise. */
  readonly changes: readonly Change[]
  /** Some of it would be lost: a die with no space, or health above the maximum. */
  readonly partly: boolean
  readonly relic: RelicCard | null
  /** Every place for a relic is taken, so the move must say which to `replace`. */
  readonly replaces: boolean
}

export interface PowerView extends EffectCard<PowerId> {
  /** How many more times it can be used in this round. It is `used` when that is none. */
  readonly left: number
  readonly used: boolean
  /** What to ask for at each pick. A power picks dice or rectangles, never both. */
  readonly prompts: readonly string[]
  /** The ids of dice that are alike to every rule, in groups. Empty for a power on rectangles. */
  readonly alike: readonly (readonly number[])[]
  /**
   * Every legal use, in which a die stands for any that is `alike`, with the dice that it would make
   * or the rectangles as they would be.
   */
  readonly uses: readonly (PowerUse & {
    readonly made: readonly DieRoll[]
    readonly rectangles: readonly Rectangle[]
  })[]
}

export interface ActView {
  readonly id: ActId
  readonly name: string
  readonly line: string
  /** Null until the act has begun. */
  readonly boss: VillainCard | null
  /** Its rounds. `villain` is the one that the seat at the table met, or is meeting. */
  readonly stops: readonly {
    readonly round: number
    readonly boss: boolean
    readonly villain: VillainCard | null
    /** Where that seat stopped, in a round without a fight. */
    readonly stop: StopId | null
  }[]
}

export interface RoadView {
  readonly rank: number
  /** The rank's rules, which hold in every round beside the villain's. */
  readonly hardships: readonly EffectCard<TraitId>[]
  /** The place in `acts` of the one under way. */
  readonly act: number
  readonly acts: readonly ActView[]
}

export interface EndPreview extends RoundResult {
  /** The dice that would be carried into the next round. */
  readonly kept: readonly DieRoll[]
  readonly fatal: boolean
  /** Points that would follow the round's own: a fierce villain's, or those for health on a win. */
  readonly bonus: number
  /** A free cell could still be filled, from the tray or by way of the bucket. */
  readonly canPlace: boolean
  /** How many dice too many each colour will hold once the next round is rolled. */
  readonly overflow: ByColour
}

/** `finished` is alive at the round cap, and `won` is alive at the end of the road. */
export type SeatStatus = 'playing' | 'dead' | 'abandoned' | 'finished' | 'won'

/** Health and total score as a round ended, before its reward. Round 0 is the start. */
export interface ChartPoint {
  readonly round: number
  readonly health: number
  readonly score: number
}

export interface SeatView {
  readonly name: string
  /** As it began. */
  readonly hero: Hero
  readonly dice: ByColour
  readonly storage: ByColour
  /** Never below 0. */
  readonly health: number
  /** An encounter may have changed it from the hero's. */
  readonly maxHealth: number
  readonly score: number
  /** Rounds ended, a fatal one included. */
  readonly rounds: number
  readonly status: SeatStatus
  readonly chart: readonly ChartPoint[]
  /** What each fight's dice scored. */
  readonly fights: readonly { readonly round: number; readonly score: number }[]
  readonly power: EffectCard<PowerId> | null
  readonly relics: readonly RelicCard[]
  /** The villain who dealt the fatal blow. */
  readonly endedBy: VillainCard | null
  /** The round that scored most, the earliest of equals. */
  readonly bestRound: {
    readonly round: number
    readonly score: number
    readonly villain: VillainCard
  } | null
  /** The part of `score` that came from the health left at a win. */
  readonly bonus: number
}

export interface RunView {
  readonly rules: { readonly id: RuleSetId; readonly name: string; readonly edition: Edition }
  readonly phase: 'fork' | 'placing' | 'reward' | 'over'
  /** Null in a rule set without one. */
  readonly road: RoadView | null
  /** The villains to choose between. Empty except at a fork, where the tray holds the kept dice. */
  readonly paths: readonly VillainCard[]
  /** The act under way, in an edition with maps. A fork is then a choice on it, and has no `paths`. */
  readonly map: MapView | null
  /** What a reward is chosen from, in such an edition. It then has no `offers`. */
  readonly stop: StopView | null
  /** During a boss's first attack: its second, and the rule that it adds. */
  readonly coming: {
    readonly rectangles: readonly (Rectangle & { readonly marks: readonly Mark[] })[]
    readonly trait: EffectCard<TraitId>
  } | null
  /** How many relics a hero can carry. */
  readonly relicSlots: number
  /** That of the seat at the table. It has `uses` only while placing. */
  readonly power: PowerView | null
  /** By rectangle: the dice that Fill would give it, or null if it is met or cannot be. */
  readonly fills: readonly (readonly number[] | null)[]
  /** Where each placed die could go instead. */
  readonly shifts: readonly { readonly shift: number; readonly to: number }[]
  /** Why the bucket takes no dice in this round, or null if it does. */
  readonly noBucket: string | null
  readonly round: number
  readonly roundCap: number | null
  readonly toPlay: Seat | null
  /** Whose dice are on the table: the seat to play, or the last to have played. */
  readonly seat: Seat
  readonly seats: readonly SeatView[]
  /** Null at a fork, and before any villain has been met. */
  readonly villain: VillainCard | null
  /** These stay as they were left once the round has ended. The tray then has the kept dice. */
  readonly rectangles: readonly RectangleView[]
  /** By colour, then from high to low. */
  readonly tray: readonly TrayDie[]
  /** `bucket[a - 1][b - 1]` is the black die that an `a` and a `b` give. */
  readonly bucket: readonly (readonly number[])[]
  /** Lost to storage as this round was dealt. */
  readonly dropped: readonly DieRoll[]
  /** Null unless placing. */
  readonly end: EndPreview | null
  readonly canUndo: boolean
  readonly canRedo: boolean
  readonly canReset: boolean
  /** Empty unless a reward is due. */
  readonly offers: readonly OfferView[]
  /** By seat, from 1, once the run is over. */
  readonly places: readonly number[] | null
}
