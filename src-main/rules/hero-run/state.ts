import type {
  ByColour,
  ChartPoint,
  Face,
  Reward,
  RunSetup,
  RunView,
  Seat,
  SeatStatus,
} from '#shared/hero-run/types'
import type { Table } from './table'

/** The numbers that rewards change. */
export interface Kit {
  readonly dice: ByColour
  readonly storage: ByColour
  readonly health: number
  readonly maxHealth: number
}

/** One seat's hero, part-way through a run. */
export interface Runner extends Kit {
  readonly status: SeatStatus
  readonly score: number
  readonly rounds: number
  readonly kept: readonly Face[]
  readonly chart: readonly ChartPoint[]
}

/** It holds nothing that is yet to be drawn, so it is safe to hand to a computer player. */
export interface Run {
  readonly setup: RunSetup
  /** `to-deal` and `to-offer` wait for a draw. Only a run with an empty log rests in one. */
  readonly phase: 'to-deal' | 'placing' | 'to-offer' | 'reward' | 'over'
  readonly round: number
  /** Whose turn it is, or was last. */
  readonly seat: Seat
  /** Who went first in this round. */
  readonly lead: Seat
  /** By seat. */
  readonly runners: readonly Runner[]
  /** The latest round to be dealt. */
  readonly table: Table | null
  readonly offers: readonly Reward[]
}

/** As a player sees it, for whom no draw is ever awaited. */
export const phaseOf = ({ phase }: Run): RunView['phase'] =>
  phase === 'reward' || phase === 'over' ? phase : 'placing'

/** By seat, from 1: higher score first, then more rounds. Giving up places behind playing on. */
export function placesOf({ runners }: Run): number[] {
  const gaveUp = (runner: Runner) => Number(runner.status === 'abandoned')
  const beats = (a: Runner, b: Runner) =>
    (gaveUp(b) - gaveUp(a) || a.score - b.score || a.rounds - b.rounds) > 0
  return runners.map((runner) => 1 + runners.filter((other) => beats(other, runner)).length)
}
