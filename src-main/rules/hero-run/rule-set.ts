import type { Advice } from '#shared/hero-run/coach'
import type { RuleSetCard } from '#shared/hero-run/progress'
import type {
  Deal,
  Fork,
  Hero,
  HeroId,
  Reward,
  RoadView,
  RunMove,
  RunSetup,
  RunTuning,
  Villain,
  VillainCard,
} from '#shared/hero-run/types'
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
  readonly relicSlots: number
  /** A hero with today's numbers. */
  hero(id: HeroId): Hero
  /** Today's numbers for a rank, to go in the setup. A setup without any is played with these. */
  tuning(rank?: number): RunTuning
  /** How long a person takes over a run that goes no further than a round. */
  minutes(roundCap: number): number
  villainCard(villain: Villain): VillainCard

  faultInSetup(setup: RunSetup): string | undefined
  drawAttack(run: Run, seed: string): Omit<Deal, 'rolls'>
  faultInAttack(run: Run, attack: Omit<Deal, 'rolls'>): string | undefined
  drawOffers(run: Run, seed: string): Reward[]
  readonly road?: RoadOver<Run>

  /** The play with the least damage and then the most score, from the round as it was dealt. */
  bestPlay(turn: Turn): Advice
  /** The computer's play of a round as it was dealt, or its choice of a path or a reward. */
  computerMoves(run: Run): RunMove[]
}

/** The way through a rule set that can be won. A round without a boss begins at a fork. */
export interface RoadOver<Run> {
  readonly rounds: number
  hasBoss(round: number): boolean
  drawFork(run: Run, seed: string): Fork
  faultInFork(run: Run, fork: Fork): string | undefined
  view(run: Run): RoadView
}
