import type { PowerId } from '#shared/hero-run/content'
import type { Effect } from '#shared/hero-run/effects'
import type {
  ActMap,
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
  Stop,
  Villain,
  WagerResult,
  Wager,
} from '#shared/hero-run/types'
import type { OwnedRelic } from './effects/cards'
import type { DrawOver, RoadOver, RuleSetOver } from './rule-set'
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
  readonly power: Effect<PowerId> | undefined
  readonly status: SeatStatus
  readonly score: number
  /** The part of the score that came from the health left at a win. */
  readonly bonus: number
  readonly rounds: number
  readonly kept: readonly Die[]
  readonly chart: readonly ChartPoint[]
  /** The villain of each round that it has ended, and what it scored. */
  readonly met: readonly {
    readonly round: number
    readonly villain: Villain
    readonly score: number
  }[]
  /** By round, on a map: which of that step's places it went to. */
  readonly route: Readonly<Record<number, number>>
  /** The last act in which it redrew a prize. */
  readonly redrewIn: number | null
}

/** A stop that the seat to play has yet to leave. */
export interface Visit extends Stop {
  /** The places of the choices that it has taken, where it can take several. */
  readonly taken: readonly number[]
  /** A wager that is waiting for its dice, and then how it went. */
  readonly staked: Wager | null
  readonly outcome: WagerResult | null
}

/** It holds nothing that is yet to be drawn, so it is safe to hand to a computer player. */
export interface Run {
  readonly setup: RunSetup
  readonly rules: RuleSet
  /** A phase named `to-` waits for a draw. Only a run with an empty log rests in one. */
  readonly phase:
    | 'to-fork'
    | 'to-map'
    | 'fork'
    | 'to-deal'
    | 'placing'
    | 'to-offer'
    | 'to-stop'
    | 'to-roll'
    | 'reward'
    | 'over'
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
  /** By act, from 0. */
  readonly maps: readonly ActMap[]
  /** The second attack of the boss last met, as its first showed it. */
  readonly coming: Deal['coming']
  /** The villain that the seat to play has chosen to meet. */
  readonly chosen: Villain | null
  readonly offers: readonly Reward[]
  readonly visit: Visit | null
}

export type RuleSet = RuleSetOver<Run>
export type Draw = DrawOver<Run>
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
  if (phase === 'to-fork' || phase === 'to-map') return 'fork'
  if (phase === 'to-stop' || phase === 'to-roll') return 'reward'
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
