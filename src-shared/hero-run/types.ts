import type { ActId, PowerId, PrizeId, RelicId, TraitId } from './content'
import type { Contribution, Effect, EffectCard, Mark, PowerUse, RelicCard } from './effects'

export const RULE_SETS = ['classic', 'adventure'] as const
export const MOST_RANK = 5
export const MOST_ROUNDS = 200
/** The colours that rectangles come in. */
export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const
export const DIE_COLOURS = [...COLOURS, 'black'] as const
export const HERO_IDS = [
  'bramble',
  'pip',
  'ember',
  'marlow',
  'sorrel',
  'bea',
  'nox',
  'tock',
] as const
export const VILLAIN_IDS = [
  'cinder',
  'brine',
  'mould',
  'gilt',
  'squall',
  'snap',
  'tusk',
  'wisp',
] as const
export const MOST_PLAYERS = 4

export type RuleSetId = (typeof RULE_SETS)[number]
export type Colour = (typeof COLOURS)[number]
export type DieColour = (typeof DIE_COLOURS)[number]
export type HeroId = (typeof HERO_IDS)[number]
export type VillainId = (typeof VILLAIN_IDS)[number]
export type ByColour<T = number> = Readonly<Record<DieColour, T>>
export type Seat = number

/** A hero as it was played: a run keeps its numbers, whatever the heroes become. */
export interface Hero {
  readonly id: string
  readonly name: string
  /** How many are rolled each round. */
  readonly dice: ByColour
  readonly storage: ByColour
  /** The maximum, at which a run starts. */
  readonly health: number
  readonly power?: Effect<PowerId>
}

/** A hero as the picker shows it. */
export interface HeroCard extends Omit<Hero, 'power'> {
  readonly id: HeroId
  readonly power: EffectCard<PowerId> | null
  readonly line: string
  readonly strength: string
  readonly weakness: string
}

export interface Villain {
  readonly id: string
  readonly name: string
  readonly leanings: readonly Colour[]
  readonly traits?: readonly Effect<TraitId>[]
  /** A fierce villain attacks harder than a plain one, and pays better. */
  readonly grade?: Grade
  readonly prize?: PrizeId
}

export const GRADES = ['plain', 'fierce', 'boss'] as const
export type Grade = (typeof GRADES)[number]

export interface VillainCard extends Pick<Villain, 'id' | 'name' | 'leanings'> {
  readonly line: string
  readonly traits: readonly EffectCard<TraitId>[]
  readonly grade: Grade
  readonly prize: { readonly id: PrizeId; readonly name: string; readonly text: string } | null
}

/** The numbers of a rule set that are in no draw, kept so that a rebalancing spares old runs. */
export interface RunTerms {
  /** What the health reward gives. */
  readonly healing: number
  /** What beating a boss heals. */
  readonly rest: number
  /** What each point of health scores on a win. */
  readonly healthScore: number
}

export interface RunSetup {
  /** One to four names, in seat order. More than one make a race. */
  readonly players: readonly string[]
  /** By seat. */
  readonly heroes: readonly Hero[]
  /** The last round, where the run is not played to the death. */
  readonly roundCap?: number
  /** Classic, where absent. */
  readonly rules?: RuleSetId
  readonly rank?: number
  readonly terms?: RunTerms
}

export interface Rectangle {
  readonly colour: Colour
  readonly size: number
  readonly target: number
}

export interface Face {
  readonly colour: DieColour
  readonly value: number
}

export interface Die extends Face {
  /** Counted from 0 as a round is dealt, and the same until it ends. */
  readonly id: number
  /** Carried over from an earlier round. */
  readonly kept: boolean
}

export type Reward =
  | { readonly kind: 'dice'; readonly colours: readonly [Colour, Colour] }
  | { readonly kind: 'black' }
  | { readonly kind: 'space'; readonly colour: DieColour }
  | { readonly kind: 'health' }
  | { readonly kind: 'relic'; readonly relic: Effect<RelicId> }

/** Dice go by id; rectangles and offers by their place in the list, from 0. */
export type PlayStep =
  | { readonly place: number; readonly on: number }
  | { readonly bucket: readonly [number, number] }
  | { readonly power: PowerUse }

export type RunMove =
  | PlayStep
  | { readonly takeBack: number }
  | { readonly undo: true }
  | { readonly redo: true }
  | { readonly reset: true }
  | { readonly end: true }
  /** `replace` is the place of the relic to give up, where the offer `replaces` one. */
  | { readonly reward: number; readonly replace?: number }
  | { readonly path: number }
  | { readonly fill: number }
  | { readonly shift: number; readonly to: number }
  | { readonly abandon: Seat }

/**
 * A log spells a fill or a shift out as plain moves, each after the first `joined` to the one before,
 * and its undoing as a line for each. So a reader that knows neither plays the same game.
 */
export type LoggedMove = Exclude<RunMove, { fill: number } | { shift: number }> & {
  readonly joined?: true
}

/** Everything drawn for one seat's round. */
export interface Deal {
  readonly villain: Villain
  readonly rectangles: readonly Rectangle[]
  readonly rolls: ByColour<readonly number[]>
}

/** The villains to choose between, and the boss that waits at the end of their act. */
export interface Fork {
  readonly paths: readonly Villain[]
  readonly boss: Villain
}

export interface Draws {
  readonly fork?: Fork
  readonly offers?: readonly Reward[]
  readonly deal?: Deal
}

/** A line of the log, and a move in a game file. The first line is a draw alone. */
export type RunEntry = (LoggedMove & Draws) | Draws

export interface ScoreAndDamage {
  readonly score: number
  readonly damage: number
}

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

export interface Change {
  readonly of: 'dice' | 'storage' | 'health'
  /** Null for health. */
  readonly colour: DieColour | null
  readonly before: number
  readonly after: number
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
  readonly used: boolean
  /** What to ask for at each pick. A power picks dice or rectangles, never both. */
  readonly prompts: readonly string[]
  /** Every legal use, with the dice that it would make and the rectangles as they would be. */
  readonly uses: readonly (PowerUse & {
    readonly made: readonly Face[]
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
  }[]
}

export interface RoadView {
  readonly rank: number
  /** The place in `acts` of the one under way. */
  readonly act: number
  readonly acts: readonly ActView[]
}

export interface EndPreview extends RoundResult {
  /** The dice that would be carried into the next round. */
  readonly kept: readonly Face[]
  readonly fatal: boolean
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
  readonly score: number
  /** Rounds ended, a fatal one included. */
  readonly rounds: number
  readonly status: SeatStatus
  readonly chart: readonly ChartPoint[]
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
  readonly rules: { readonly id: RuleSetId; readonly name: string }
  readonly phase: 'fork' | 'placing' | 'reward' | 'over'
  /** Null in a rule set without one. */
  readonly road: RoadView | null
  /** The villains to choose between. Empty except at a fork, where the tray holds the kept dice. */
  readonly paths: readonly VillainCard[]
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
  readonly dropped: readonly Face[]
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

export interface DealtEvent {
  readonly type: 'dealt'
  readonly seat: Seat
  readonly round: number
  readonly villain: VillainCard
  readonly rectangles: readonly Rectangle[]
  readonly dice: readonly Die[]
  readonly dropped: readonly Face[]
  /** The traits and relics that changed the dice as they were rolled. */
  readonly effects: readonly Contribution[]
}

export interface RoundEndedEvent extends RoundResult {
  readonly type: 'round-ended'
  readonly seat: Seat
  readonly round: number
  readonly rectangles: readonly RectangleView[]
  readonly kept: readonly Die[]
  /** The seat's health and whole score afterwards. */
  readonly health: number
  readonly total: number
}

export type RunEvent =
  | DealtEvent
  | RoundEndedEvent
  | { readonly type: 'placed' | 'taken-back'; readonly die: Die; readonly on: number }
  | { readonly type: 'bucketed'; readonly dice: readonly [Die, Die]; readonly made: Die }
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
  | { readonly type: 'died' | 'finished' | 'abandoned'; readonly seat: Seat }
  | { readonly type: 'over'; readonly places: readonly number[] }

/** One seat's round, as run history shows it. */
export interface PlayedRound extends RoundResult {
  readonly seat: Seat
  readonly round: number
  readonly villain: VillainCard
  /** As they were dealt. */
  readonly dice: readonly Die[]
  readonly dropped: readonly Face[]
  /** With the dice that they held at the end. */
  readonly rectangles: readonly RectangleView[]
  readonly kept: readonly Die[]
  readonly health: number
  readonly total: number
  readonly relics: readonly RelicCard[]
  /** Empty after a seat's last round. */
  readonly offers: readonly OfferView[]
  /** Which offer was taken. */
  readonly reward: number | null
}
