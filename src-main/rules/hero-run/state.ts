import type {
  ByColour,
  ChartPoint,
  Deal,
  Die,
  Fork,
  Reward,
  RunCue,
  RunSetup,
  RunView,
  Seat,
  SeatStatus,
  Villain,
} from '#shared/hero-run/types'
import type { OwnedRelic } from './effects/cards'
import type { RoadOver, RuleSetOver } from './rule-set'
import type { Turn } from './turn'

/** What rewards change, and how far they can. */
export interface Kit {
  readonly dice: ByColour
  readonly storage: ByColour
  readonly health: number
  readonly maxHealth: number
  /** What the health reward gives. */
  readonly healing: number
  readonly relics: readonly OwnedRelic[]
  readonly relicSlots: number
}

/** One seat's hero, part-way through a run. */
export interface SeatState extends Kit {
  readonly status: SeatStatus
  readonly score: number
  /** The part of the score that came from the health left at a win. */
  readonly bonus: number
  readonly rounds: number
  readonly kept: readonly Die[]
  readonly chart: readonly ChartPoint[]
  /** The villain of each round that it has ended, and what it scored. */
  readonly met: readonly { readonly villain: Villain; readonly score: number }[]
}

/** It holds nothing that is yet to be drawn, so it is safe to hand to a computer player. */
export interface Run {
  readonly setup: RunSetup
  readonly rules: RuleSet
  /** A phase named `to-` waits for a draw. Only a run with an empty log rests in one. */
  readonly phase: 'to-fork' | 'fork' | 'to-deal' | 'placing' | 'to-offer' | 'reward' | 'over'
  readonly round: number
  /** Whose turn it is, or was last. */
  readonly seat: Seat
  /** Who went first in this round. */
  readonly lead: Seat
  readonly seats: readonly SeatState[]
  /** The latest to be dealt, until a fork clears it away. */
  readonly turn: Turn | null
  /** Those dealt in this round, which any other seat that meets the same villain must face. */
  readonly attacks: readonly Omit<Deal, 'rolls'>[]
  /** By round, from 1. */
  readonly forks: Readonly<Record<number, Fork>>
  /** The villain that the seat to play has chosen to meet. */
  readonly chosen: Villain | null
  readonly offers: readonly Reward[]
}

export type RuleSet = RuleSetOver<Run>
export type Road = RoadOver<Run>

/** A run after something has happened in it. */
export interface Advanced {
  readonly state: Run
  readonly cues: readonly RunCue[]
}

/** How many more rounds a seat that survives this one may play. */
export const roundsLeft = ({ setup, rules, round }: Run): number =>
  Math.min(setup.roundCap ?? Infinity, rules.road?.rounds ?? Infinity) - round

export const seated = (run: Run, seat: Seat, own: SeatState): Run => ({
  ...run,
  seats: run.seats.with(seat, own),
})

export const seatToMove = (run: Run): SeatState => run.seats[run.seat]!

/** As a player sees it, for whom no draw is ever awaited. */
export function phaseOf({ phase }: Run): RunView['phase'] {
  if (phase === 'to-fork') return 'fork'
  return phase === 'to-deal' || phase === 'to-offer' ? 'placing' : phase
}

const PRECEDENCE: Partial<Record<SeatStatus, number>> = { won: 1, abandoned: -1 }

/** By seat, from 1: higher score first, then more rounds. Winning goes ahead, and giving up behind. */
export function placesOf({ seats }: Run): number[] {
  const precedence = ({ status }: SeatState) => PRECEDENCE[status] ?? 0
  const beats = (a: SeatState, b: SeatState) =>
    (precedence(a) - precedence(b) || a.score - b.score || a.rounds - b.rounds) > 0
  return seats.map((own) => 1 + seats.filter((other) => beats(other, own)).length)
}
