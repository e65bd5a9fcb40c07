import type { Advice } from '#shared/hero-run/coach'
import type { PowerId } from '#shared/hero-run/content'
import type { RuleSetCard } from '#shared/hero-run/progress'
import type {
  Deal,
  Draws,
  Hero,
  HeroId,
  RunCue,
  RunMove,
  RunSetup,
  RunTuning,
  RunView,
  Villain,
  VillainCard,
} from '#shared/hero-run/types'
import type { Result } from '#shared/result'
import type { Book } from './effects/books/book'
import type { Scoring } from './scoring'
import type { Turn } from './turn'

/**
 * What a rule set decides. The round itself, turns, undo, the view and the record are shared. Each
 * `faultIn` says why a draw in a log could not have been made, and must outlast a rebalancing.
 * A run holds its rule set, so `state.ts` supplies `Run`, and names the result `RuleSet`.
 */
export interface RuleSetOver<Run> {
  readonly card: RuleSetCard
  /** The lowest version of the file format that holds its runs. */
  readonly fileVersion: number
  readonly scoring: Scoring
  readonly book: Book
  readonly relicSlots: number
  /** A hero with today's numbers, and with its first power unless another is named. */
  hero(id: HeroId, power?: PowerId): Hero
  /** Today's numbers for a rank, to go in the setup. A setup without any is played with these. */
  tuning(rank?: number): RunTuning
  /** How long a person takes over a run that goes no further than a round. */
  minutes(roundCap: number): number
  villainCard(villain: Villain): VillainCard

  faultInSetup(setup: RunSetup): string | undefined
  drawAttack(run: Run, seed: string): Omit<Deal, 'rolls'>
  faultInAttack(run: Run, attack: Omit<Deal, 'rolls'>): string | undefined
  /** Every kind of draw that its logs hold. */
  readonly draws: readonly DrawOver<Run>[]
  /** Where a hero goes who has survived a round, and has more to play. */
  afterRound(run: Run): Outcome<Run>
  takeReward(run: Run, choice: number, replace?: number): Result<Outcome<Run>>
  readonly road?: RoadOver<Run>

  /** The play with the least damage and then the most score, from the round as it was dealt. */
  bestPlay(turn: Turn): Advice
  /** The computer's play of a round as it was dealt, or its choice of a path or a reward. */
  computerMoves(run: Run): RunMove[]
}

interface Outcome<Run> {
  readonly state: Run
  readonly cues: readonly RunCue[]
}

/** One kind of draw. It does the same to a run whether it comes from the seed or from a log. */
export interface DrawOver<Run, Field extends keyof Draws = keyof Draws> {
  /** Its name in a line of the log, and the phase that waits for it. */
  readonly field: Field
  readonly phase: `to-${string}`
  draw(run: Run, seed: string): NonNullable<Draws[Field]>
  faultIn(run: Run, drawn: NonNullable<Draws[Field]>): string | undefined
  apply(run: Run, drawn: NonNullable<Draws[Field]>): Outcome<Run>
}

/** The way through a rule set that can be won. */
export interface RoadOver<Run> {
  readonly rounds: number
  endsAct(round: number): boolean
  /** Opens the round for the seat to play: with a choice of paths, or with a boss. */
  begin(run: Run): Outcome<Run>
  takePath(run: Run, choice: number): Result<Outcome<Run>>
  view(run: Run): Pick<RunView, 'road' | 'paths' | 'map' | 'stop'>
}
