import type { EncounterId, FamilyId, PowerId, PrizeId, RelicId, StopId, TraitId } from './content'
import type { Effect, EffectCard, PowerUse } from './effects'

export const RULE_SETS = ['classic', 'adventure'] as const
/** Adventure's. A run that names none is of the first. */
export const EDITIONS = [1, 2] as const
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
  'hob',
  'jinks',
  'ebb',
  'newt',
  'clapper',
  'plumb',
  'grotto',
] as const
export const MOST_PLAYERS = 4

export type RuleSetId = (typeof RULE_SETS)[number]
export type Edition = (typeof EDITIONS)[number]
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
  /** The power that a win with this hero opens. */
  readonly secondPower: EffectCard<PowerId> | null
  readonly line: string
  readonly strength: string
  readonly weakness: string
}

export interface Villain {
  readonly id: string
  readonly name: string
  readonly leanings: readonly Colour[]
  readonly traits?: readonly Effect<TraitId>[]
  /** The rule that a boss's second attack adds. */
  readonly later?: Effect<TraitId>
  /** A fierce villain attacks harder than a plain one, and pays better. */
  readonly grade?: Grade
  readonly prize?: PrizeId
  /** Score that comes with its prize. */
  readonly bounty?: number
}

export const GRADES = ['plain', 'fierce', 'boss'] as const
export type Grade = (typeof GRADES)[number]

export interface VillainCard extends Pick<Villain, 'id' | 'name' | 'leanings' | 'bounty'> {
  readonly line: string
  readonly traits: readonly EffectCard<TraitId>[]
  /** The rule that a boss's second attack adds, until it is among the `traits`. */
  readonly later: EffectCard<TraitId> | null
  readonly grade: Grade
  readonly prize: { readonly id: PrizeId; readonly name: string; readonly text: string } | null
}

/** The numbers of a rule set that are in no draw, kept so that a rebalancing spares old runs. */
export interface RunTuning {
  /** What the health reward gives. */
  readonly healing: number
  /** What beating a boss heals. */
  readonly rest: number
  /** What each point of health scores on a win. */
  readonly healthScore: number
  /** How many relics a hero sets out with room for, where the rank has a say. */
  readonly relicSlots?: number
  /** The rank's rules, which hold in every round beside the villain's. */
  readonly hardships?: readonly Effect<TraitId>[]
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
  readonly edition?: Edition
  readonly rank?: number
  /** Named as game files name it. */
  readonly terms?: RunTuning
}

export interface Rectangle {
  readonly colour: Colour
  readonly size: number
  readonly target: number
}

export interface DieRoll {
  readonly colour: DieColour
  readonly value: number
}

export interface Die extends DieRoll {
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
  /**
   * At a stop, `reward` counts only the choices that are open. `replace` is the place of the relic
   * to give up, where the offer `replaces` one.
   */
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
  /** A boss's second attack, which is on show during its first. */
  readonly coming?: readonly Rectangle[]
  readonly rolls: ByColour<readonly number[]>
}

/** The villains to choose between, and the boss that waits at the end of their act. */
export interface Fork {
  readonly paths: readonly Villain[]
  readonly boss: Villain
}

/** A fight or a stop, and the places of the next step that it leads to. */
export interface Place {
  readonly villain?: Villain
  readonly stop?: StopId
  readonly next: readonly number[]
}

export interface ActMap {
  /** Those whose relics are found on this road. Rare relics are found on any. */
  readonly families: readonly FamilyId[]
  readonly steps: readonly (readonly Place[])[]
  readonly boss: Villain
}

export const AMOUNT_TERMS = [
  'pay',
  'score',
  'hurt',
  'heal',
  'grow',
  'wither',
  'spaces',
  'pocket',
  'hand',
] as const
export const DIE_TERMS = ['die', 'lose-die'] as const
export const RELIC_TERMS = ['relic', 'upgrade', 'lose-relic'] as const

/** One thing that a choice gives or takes. */
export type Term =
  | { readonly kind: (typeof AMOUNT_TERMS)[number]; readonly amount: number }
  | { readonly kind: (typeof DIE_TERMS)[number]; readonly colour: DieColour }
  | { readonly kind: (typeof RELIC_TERMS)[number]; readonly relic: Effect<RelicId> }
  | { readonly kind: 'sharpen'; readonly power: Effect<PowerId> }
  | { readonly kind: 'redraw' }

/** Won if `need` of the hero's dice show `face` or more. Without a `colour`, all are rolled. */
export interface Wager {
  readonly colour?: DieColour
  readonly face: number
  readonly need: number
  readonly win: readonly Term[]
  readonly lose: readonly Term[]
}

export interface Choice {
  readonly id: string
  readonly terms: readonly Term[]
  readonly wager?: Wager
}

/** What is put before a hero at a prize, a forge, a camp, the pedlar or an encounter. */
export interface Stop {
  readonly id: PrizeId | Exclude<StopId, 'encounter'> | EncounterId
  readonly choices: readonly Choice[]
}

export interface Draws {
  readonly map?: ActMap
  readonly stop?: Stop
  /** What the dice of a wager showed. */
  readonly rolls?: readonly number[]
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
