import type { z } from 'zod'
import type { TermsByGame } from '#shared/events/event'
import type { Counts } from '#shared/events/types'
import type { DiceSource, GameKind, Mode, Screens } from '#shared/games'
import type { Hint, RunReview } from '#shared/hero-run/coach'
import type { RunEntry, RunMove, RunSetup } from '#shared/hero-run/types'
import type { OnProgress } from '#shared/progress'
import type { Result } from '#shared/result'
import type { Advice, Level, Review } from '#shared/tennis/coach'
import type { RivalId, SeatedRivals } from '#shared/tennis/tour'
import type { Side, Stroke, TennisEntry, TennisRules, TennisSetup } from '#shared/tennis/types'
import type { Dice, SeededDice } from './dice'
import type { EventMatch } from './event-match'
import type { Run } from './hero-run/run'
import type { RunScore } from './hero-run/summary'
import type { Outcome } from './outcome'
import type { Step } from './step'
import type { Match } from './tennis/match'
import type { MatchScore } from './tennis/summary'

interface Parts {
  tennis: {
    setup: TennisSetup
    rules: TennisRules
    state: Match
    score: MatchScore
    entry: TennisEntry
    /** `given` is a number that came beside the stroke: a real roll, or the held die to spend. */
    move: Stroke & { readonly given?: number }
    hint: Advice
    review: Review
  }
  'hero-run': {
    setup: RunSetup
    rules: Omit<RunSetup, 'players'>
    state: Run
    score: RunScore
    entry: RunEntry
    move: RunMove
    hint: Hint
    review: RunReview
  }
}

export type SetupOf<Kind extends GameKind> = Parts[Kind]['setup']
export type StateOf<Kind extends GameKind> = Parts[Kind]['state']
export type ScoreOf<Kind extends GameKind> = Parts[Kind]['score']
export type EntryOf<Kind extends GameKind> = Parts[Kind]['entry']
export type MoveOf<Kind extends GameKind> = Parts[Kind]['move']
export type HintOf<Kind extends GameKind> = Parts[Kind]['hint']
export type ReviewOf<Kind extends GameKind> = Parts[Kind]['review']
export type CueOf<Kind extends GameKind> = Screens[Kind]['cue']
export type StepOf<Kind extends GameKind> = Step<StateOf<Kind>, EntryOf<Kind>, CueOf<Kind>>

/** A setup before anyone has sat down. */
export type RulesOf<Kind extends GameKind> = Parts[Kind]['rules']

/** Where the draws to come are from: a secret, saved with the game. Real dice need neither. */
export interface Chance {
  /** For dice that follow one another, the generator's state. */
  readonly generator: readonly number[] | null
  /** For draws that are the same whatever is chosen, the seed that names them. */
  readonly seed: string | null
}

/** A real game that is never recorded, on draws picked for what they teach. */
export interface Lesson<Kind extends GameKind> {
  readonly setup: SetupOf<Kind>
  readonly chance: Chance
}

/** A step, with the state that it left the generator in if it drew from one. */
export type DrawnStep<Kind extends GameKind> = StepOf<Kind> & {
  readonly generator?: readonly number[]
}

export interface ComputerSeat {
  readonly level: Level
  readonly rival?: RivalId
}

/** A game's searches. None is given the `Chance`, so none can foresee a draw. */
export interface Coach<Kind extends GameKind> {
  hint(state: StateOf<Kind>, onProgress?: OnProgress, rivals?: SeatedRivals): Result<HintOf<Kind>>
  /** Slow work that a hint may soon need, if there is any. */
  workAhead?(state: StateOf<Kind>): (() => void) | undefined
  review(
    setup: SetupOf<Kind>,
    entries: readonly EntryOf<Kind>[],
    onProgress: OnProgress,
    rivals?: SeatedRivals,
  ): ReviewOf<Kind>
  /** What the `advise` command prints for an unfinished game. */
  advice(state: StateOf<Kind>): Result<object>
  /** Reads a file's `position` and gives the same for it, in a game that has such files. */
  readonly adviceOnPosition?: z.ZodType<object>
  /** The next moves of a computer player, as many as it can settle without a new draw. */
  computerMoves(
    state: StateOf<Kind>,
    computer: ComputerSeat,
    ownDice: Dice,
    onProgress?: OnProgress,
  ): readonly MoveOf<Kind>[]
}

/** All that play, history, files and the club know of a game. `cues` is everything so far. */
export interface Game<Kind extends GameKind> {
  /** How its setup and its moves are read from a file. */
  readonly setup: z.ZodType<SetupOf<Kind>>
  readonly entry: z.ZodType<EntryOf<Kind>>
  readonly file: {
    /** The lowest version of the file format that can hold a game with this setup. */
    version(setup: SetupOf<Kind>): number
    /** The version that brought in each field of a setup or a move. An earlier record's is ignored. */
    readonly laterFields: Readonly<Record<string, number>>
  }
  readonly lesson: Lesson<Kind>
  /** By topic, lessons on the game's variants. */
  readonly moreLessons?: Readonly<Record<string, Lesson<Kind>>>
  readonly coach: Coach<Kind>
  mode(setup: SetupOf<Kind>): Mode
  /** The rules with each released default spelt one way. Stored fingerprints depend on it. */
  canonical(rules: RulesOf<Kind>): object
  /** The same choices for a rematch, in which every seat has moved along by one. */
  again(rules: RulesOf<Kind>): Result<RulesOf<Kind>>
  /** Seats the players, in a game whose setup has draws of its own. */
  deal?(
    rules: RulesOf<Kind>,
    players: readonly string[],
    diceOf: (seat: number) => Dice,
  ): SetupOf<Kind>
  takesRealDice(rules: RulesOf<Kind>): boolean
  newChance(fresh: SeededDice, source: DiceSource): Chance
  start(setup: SetupOf<Kind>): StateOf<Kind>
  /** The draw that comes before the first move, in a game that has one. */
  opening?(state: StateOf<Kind>, chance: Chance): StepOf<Kind>
  play(state: StateOf<Kind>, move: MoveOf<Kind>, chance: Chance): Result<DrawnStep<Kind>>
  /** Plays a line of a log, which brings its own draws. */
  replay(state: StateOf<Kind>, entry: EntryOf<Kind>): Result<StepOf<Kind>>
  giveUp(state: StateOf<Kind>, seat: number, chance: Chance): Result<StepOf<Kind>>
  /** False where the others play on. */
  readonly endsOnGivingUp: boolean
  /** Null once the game is over. */
  toPlay(state: StateOf<Kind>): number | null
  view(
    state: StateOf<Kind>,
    cues: readonly CueOf<Kind>[],
    rivals?: SeatedRivals,
  ): Screens[Kind]['board']
  /** The facts that are stored with a game, so that listing it needs no replay. */
  score(state: StateOf<Kind>, cues: readonly CueOf<Kind>[]): ScoreOf<Kind>
  /** The score in a line. Between two sides, an unfinished game's is told from `first`'s point of view. */
  summary(score: ScoreOf<Kind>, first?: Side): string
  outcome(
    state: StateOf<Kind>,
    cues: readonly CueOf<Kind>[],
    entries: readonly EntryOf<Kind>[],
  ): Outcome
  /** One of an event's matches. `round` is the key of its round, where the format has rounds. */
  eventMatch(terms: TermsByGame[Kind], round?: string): EventMatch<RulesOf<Kind>>
  /** What a finished game between two sides gives an event. Side 0 has the even seats. */
  counts(state: StateOf<Kind>, outcome: Outcome, winner: Side): Counts
  /** What the `replay` command prints. */
  standing(state: StateOf<Kind>): object
}

/** As much of a game as a search needs. */
export type Searcher<Kind extends GameKind> = Pick<Game<Kind>, 'start' | 'replay' | 'coach'>
