import type { Pair, Seat, Side, TennisSetup } from '#shared/tennis/types'
import {
  gamesToWin,
  inTiebreak,
  receiverOf,
  serverOf,
  setsWon,
  winPoint,
  type Score,
} from '../score'

/** A score, standing for all those that play out alike, and what a solver has found about it. */
export interface ScoreNode<T> {
  readonly server: Seat
  readonly receiver: Seat
  /** By the side that wins the point. Empty once the match is over. */
  readonly next: ScoreNode<T>[]
  readonly value: T
}

export interface ScoreSolver<T> {
  /** The value of a finished match, or a blank one for a score yet to be settled. */
  start(winner: Side | null): T
  /** Fills in one score, or a loop of them such as deuce. All that they lead to is settled. */
  settle(nodes: readonly ScoreNode<T>[]): void
}

/** Looks up scores, settling on demand each one and all that can follow it, last first. */
export function scoreGraph<T>(setup: TennisSetup, solver: ScoreSolver<T>) {
  type Visit = ScoreNode<T> & { key: number; reaches: number }
  const visits = new Map<number, Visit>()
  const open: Visit[] = []

  // Tarjan's algorithm: a loop is whole when none of its scores reaches one opened earlier.
  function visit(actual: Score): Visit {
    const score = folded(setup, actual)
    const key = keyOf(score)
    const known = visits.get(key)
    if (known) return known

    const depth = open.length
    const node: Visit = {
      key,
      server: serverOf(setup, score),
      receiver: receiverOf(setup, score),
      next: [],
      value: solver.start(score.winner),
      reaches: score.winner === null ? depth : Infinity,
    }
    visits.set(key, node)
    if (score.winner !== null) return node

    open.push(node)
    for (const side of [0, 1] as const) {
      const next = visit(winPoint(setup, score, side).score)
      node.next.push(next)
      node.reaches = Math.min(node.reaches, next.reaches)
    }
    if (node.reaches === depth) {
      // A fixed order makes the last digits the same whichever score was asked for first.
      const loop = open.splice(depth).sort((a, b) => b.key - a.key)
      solver.settle(loop)
      for (const settled of loop) settled.reaches = Infinity
    }
    return node
  }

  return (score: Score): ScoreNode<T> => visit(score)
}

/** Winds a long deuce, tiebreak or advantage set back to the first score that plays the same. */
function folded(setup: TennisSetup, score: Score): Score {
  const seats = setup.players.length
  if (inTiebreak(setup, score)) return { ...score, points: woundBack(score.points, 5, seats) }
  return {
    ...score,
    games: woundBack(score.games, gamesToWin(setup.format) - 1, 1),
    points: woundBack(score.points, 2, setup.format === 'game' ? seats / 2 : 1),
  }
}

/** `round` is how many each side must win for the same players to serve and receive again. */
function woundBack(pair: Pair, floor: number, round: number): Pair {
  const extra = Math.floor((Math.min(pair[0], pair[1]) - floor) / round) * round
  return extra > 0 ? [pair[0] - extra, pair[1] - extra] : pair
}

function keyOf({ sets, games, points, opener, winner }: Score): number {
  if (winner !== null) return -1 - winner
  const digits = [setsWon(sets, 0), setsWon(sets, 1), games[0], games[1], points[0], points[1]]
  return digits.reduce((key, digit) => key * 16 + digit, opener)
}
