/** The colours that rectangles come in. */
export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const
export const DIE_COLOURS = [...COLOURS, 'black'] as const
export const REWARD_KINDS = ['dice', 'black', 'space', 'health'] as const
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
}

/** A hero as the picker shows it. */
export interface HeroCard extends Hero {
  readonly id: HeroId
  readonly line: string
  readonly strength: string
  readonly weakness: string
}

export interface Villain {
  readonly id: string
  readonly name: string
  readonly leanings: readonly Colour[]
}

export interface VillainCard extends Villain {
  readonly line: string
}

export interface RunSetup {
  /** One to four names, in seat order. More than one make a race. */
  readonly players: readonly string[]
  /** By seat. */
  readonly heroes: readonly Hero[]
  /** The last round, where the run is not played to the death. */
  readonly roundCap?: number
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

/** Dice go by id; rectangles and offers by their place in the list, from 0. */
export type PlayStep =
  { readonly place: number; readonly on: number } | { readonly bucket: readonly [number, number] }

export type RunMove =
  | PlayStep
  | { readonly takeBack: number }
  | { readonly undo: true }
  | { readonly redo: true }
  | { readonly reset: true }
  | { readonly end: true }
  | { readonly reward: number }
  | { readonly abandon: Seat }

/** Everything drawn for one seat's round. */
export interface Deal {
  readonly villain: Villain
  readonly rectangles: readonly Rectangle[]
  readonly rolls: ByColour<readonly number[]>
}

export interface Draws {
  readonly offers?: readonly Reward[]
  readonly deal?: Deal
}

/** A line of the log, and a move in a game file. The first line is a deal alone. */
export type RunEntry = (RunMove & Draws) | { readonly deal: Deal }

export interface Outcome {
  readonly score: number
  readonly damage: number
}

export interface RectangleView extends Rectangle, Outcome {
  /** In the order in which they were placed. */
  readonly dice: readonly Die[]
  readonly sum: number
}

export interface TrayDie extends Die {
  /** Where it may go, with what the whole round would then come to. */
  readonly places: readonly (Outcome & { readonly on: number })[]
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
}

export interface EndPreview extends Outcome {
  readonly fatal: boolean
  /** A free cell could still be filled, from the tray or by way of the bucket. */
  readonly canPlace: boolean
  /** How many dice too many each colour will hold once the next round is rolled. */
  readonly overflow: ByColour
}

/** `finished` is alive at the round cap. */
export type SeatStatus = 'playing' | 'dead' | 'abandoned' | 'finished'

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
}

export interface RunView {
  readonly phase: 'placing' | 'reward' | 'over'
  readonly round: number
  readonly roundCap: number | null
  readonly toPlay: Seat | null
  /** Whose dice are on the table: the seat to play, or the last to have played. */
  readonly seat: Seat
  readonly seats: readonly SeatView[]
  /** Null only for a log with no lines. */
  readonly villain: VillainCard | null
  /** These and the tray stay as they were left once the round has ended. */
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
  readonly villain: Villain
  readonly rectangles: readonly Rectangle[]
  readonly dice: readonly Die[]
  readonly dropped: readonly Face[]
}

export interface RoundEndedEvent extends Outcome {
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
  | { readonly type: 'undone' | 'redone' | 'reset' }
  | { readonly type: 'offered'; readonly seat: Seat; readonly offers: readonly OfferView[] }
  | { readonly type: 'rewarded'; readonly seat: Seat; readonly offer: OfferView }
  | { readonly type: 'died' | 'finished' | 'abandoned'; readonly seat: Seat }
  | { readonly type: 'over'; readonly places: readonly number[] }

/** One seat's round, as run history shows it. */
export interface PlayedRound extends Outcome {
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
  /** Empty after a seat's last round. */
  readonly offers: readonly OfferView[]
  /** Which offer was taken. */
  readonly reward: number | null
}
