import {
  hasSets,
  type Format,
  type Pair,
  type Prize,
  type Seat,
  type SetScore,
  type Side,
  type TennisSetup,
} from '#shared/tennis/types'

export interface Score {
  readonly sets: readonly SetScore[]
  readonly games: Pair
  readonly points: Pair
  /** Who serves the first point of the current game or tiebreak. */
  readonly opener: Seat
  readonly winner: Side | null
}

export const SETS_TO_WIN: Record<Format, number> = {
  game: 1,
  tiebreak: 1,
  'short-set': 1,
  set: 1,
  'best-of-3': 2,
  'best-of-5': 3,
}

export const TIEBREAK_POINTS = 7

const LOVE: Pair = [0, 0]

export const sideOf = (seat: Seat): Side => (seat % 2 === 0 ? 0 : 1)
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0)
export const gamesToWin = (format: Format) => (format === 'short-set' ? 4 : 6)

export function openingScore(opener: Seat): Score {
  return { sets: [], games: LOVE, points: LOVE, opener, winner: null }
}

export function setsWon(sets: readonly SetScore[], side: Side): number {
  return sets.filter(({ games }) => games[side] > games[otherSide(side)]).length
}

export function inTiebreak(setup: TennisSetup, { games, sets }: Score): boolean {
  if (setup.format === 'tiebreak') return true
  const level = gamesToWin(setup.format)
  if (games[0] !== level || games[1] !== level) return false
  const deciding = sets.length === 2 * (SETS_TO_WIN[setup.format] - 1)
  return !(deciding && setup.finalSet === 'advantage')
}

export function serverOf(setup: TennisSetup, score: Score): Seat {
  const played = score.points[0] + score.points[1]
  const seats = setup.players.length
  if (setup.format === 'game') return (score.opener + played) % seats
  if (inTiebreak(setup, score)) return (score.opener + Math.ceil(played / 2)) % seats
  return score.opener
}

export function receiverOf(setup: TennisSetup, score: Score): Seat {
  const server = serverOf(setup, score)
  const seats = setup.players.length
  if (seats === 2 || setup.format === 'game') return (server + 1) % seats
  const played = score.points[0] + score.points[1]
  return otherSide(sideOf(server)) + 2 * (played % 2)
}

/** The score after `side` wins a point, and the most that the point won. */
export function winPoint(
  setup: TennisSetup,
  score: Score,
  side: Side,
): { score: Score; prize: Prize } {
  const tiebreak = inTiebreak(setup, score)
  const points = plusOne(score.points, side)
  if (!leadsByTwo(points, side, tiebreak ? TIEBREAK_POINTS : 4)) {
    const { sets, games, opener } = score
    return { score: { sets, games, points, opener, winner: null }, prize: 'point' }
  }

  const games = plusOne(score.games, side)
  const opener = (score.opener + 1) % setup.players.length
  if (hasSets(setup.format) && !tiebreak && !leadsByTwo(games, side, gamesToWin(setup.format))) {
    return { score: { sets: score.sets, games, points: LOVE, opener, winner: null }, prize: 'game' }
  }

  const sets = [...score.sets, tiebreak ? { games, tiebreak: points } : { games }]
  const won = setsWon(sets, side) === SETS_TO_WIN[setup.format]
  return {
    score: { sets, games: LOVE, points: LOVE, opener, winner: won ? side : null },
    prize: won ? 'match' : 'set',
  }
}

function plusOne(pair: Pair, side: Side): Pair {
  return side === 0 ? [pair[0] + 1, pair[1]] : [pair[0], pair[1] + 1]
}

function leadsByTwo(pair: Pair, side: Side, atLeast: number): boolean {
  return pair[side] >= atLeast && pair[side] - pair[otherSide(side)] >= 2
}
