import type { Seat, TennisSetup } from '#shared/tennis/types'
import { layCourt, type Court } from './court'
import { numberKits, type Kits } from './kits'
import type { Progress } from './model'
import { SINGLES_MARKS } from './singles'
import { follow, improve, sweepAll, type Point } from './sweep'

/** Endless play for points, each served by anyone, solved. It knows nothing of the score. */
export interface LongRun {
  readonly court: Court
  /** By kits: how many more points they will bring side 0 than ordinary kits would. */
  readonly edge: Float64Array
  /** The rest are laid out by the court. Side 0's chance of winning the point in play. */
  readonly wins: Float32Array
  /** By the side that wins the point: the mean edge after it, times the chance of that. */
  readonly leaves: readonly [Float32Array, Float32Array]
  /** Side 0's share of the points that one player serves to another. */
  share(server: Seat, receiver: Seat): number
}

export const TUNE = {
  patience: 0.95,
  doubles: [0, 1, 2, 4, 12],
  rounds: 20,
  every: 5,
  rally: 6,
  srounds: 60,
}

export function solveLongRun(setup: TennisSetup, onProgress?: Progress): LongRun {
  const seats = setup.players.length
  const kits = numberKits(seats, seats === 2 ? SINGLES_MARKS : TUNE.doubles)
  const rounds = seats === 2 ? TUNE.srounds : TUNE.rounds
  const court = layCourt(setup, kits)
  const turns = [...court.rallies, ...court.receptions, ...court.serves]
  const ordinary = ordinaryKits(kits)
  const mean = (table: Float64Array, row = 0) =>
    ordinary.reduce((sum, kit) => sum + table[row + kit]!, 0) / ordinary.length

  const edge = new Float64Array(kits.count)
  const table = new Float64Array(court.size).fill(0.5)
  const ends = [new Float64Array(kits.count).fill(1), new Float64Array(kits.count)] as const
  const point: Point = { kits, table, plan: new Uint8Array(court.size), ends }

  for (let round = 0; round < rounds; round++) {
    sweepAll(point, turns, round % TUNE.every === 0 ? improve : follow)
    edge.fill(0)
    for (const { rows } of court.serves) {
      const row = rows[0]!
      for (let kit = 0; kit < kits.count; kit++)
        edge[kit]! += table[row + kit]! / court.serves.length
    }
    const level = mean(edge)
    for (let kit = 0; kit < kits.count; kit++) {
      edge[kit]! -= level
      ends[1][kit] = TUNE.patience * edge[kit]!
      ends[0][kit] = 1 + ends[1][kit]!
    }
    onProgress?.((0.8 * (round + 1)) / rounds)
  }
  const shares = new Map(court.serves.map(({ rows }) => [rows[0]!, mean(table, rows[0])]))

  /** The mean, under the plan just found, of something that depends on how the point ends. */
  function expected(won: Float64Array, lost: Float64Array, done: number): Float32Array {
    const guess = won.map((value, kit) => (value + lost[kit]!) / 2)
    for (let row = 0; row < court.size; row += kits.count) table.set(guess, row)
    const part: Point = { ...point, ends: [won, lost] }
    for (let i = 0; i < TUNE.rally; i++) sweepAll(part, court.rallies, follow)
    sweepAll(part, court.receptions, follow)
    onProgress?.(done)
    return new Float32Array(table)
  }

  const nothing = new Float64Array(kits.count)
  return {
    court,
    edge,
    wins: expected(new Float64Array(kits.count).fill(1), nothing, 0.87),
    leaves: [expected(edge, nothing, 0.94), expected(nothing, edge, 1)],
    share: (server, receiver) => shares.get(court.serveRow(server, receiver))!,
  }
}

/** The combinations in which nobody holds more than 1 power: most of a well-played match. */
function ordinaryKits({ strides, rackets }: Kits): number[] {
  const own = Array.from({ length: 2 * rackets }, (_, kit) => kit)
  return strides.reduce(
    (kits, stride) => kits.flatMap((kit) => own.map((k) => kit + k * stride)),
    [0],
  )
}
