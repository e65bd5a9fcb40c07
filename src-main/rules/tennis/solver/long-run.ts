import type { OnProgress } from '#shared/progress'
import type { TennisSetup } from '#shared/tennis/types'
import { layCourt, type Court } from './court'
import { numberKits, type Kits } from './kits'
import { follow, improve, startPoint, type Point, type Sweep } from './sweep'

/** Endless play for points, each served by anyone, solved. It knows nothing of the score. */
export interface LongRun {
  readonly court: Court
  /** By the row of a serve: side 0's share of the points that start with it. */
  readonly shares: ReadonlyMap<number, number>
  /** By kits: how many more points they will bring side 0 than ordinary kits would. */
  readonly edge: Float64Array
  /** The rest are laid out by the court. Side 0's chance of winning the point in play. */
  readonly wins: Float32Array
  /** By the side that wins the point: the mean edge after it, times the chance of that. */
  readonly leaves: readonly [Float32Array, Float32Array]
}

/**
 * A table grows with the marks to the power of the seats, so doubles can afford few. `plans` counts
 * searches for better strokes, and `sweeps` how far a rally is followed once they are over.
 */
const EFFORT = {
  singles: { marks: [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 32], plans: 10, sweeps: 8 },
  doubles: { marks: [0, 1, 2, 8], plans: 5, sweeps: 5 },
}

export function solveLongRun(setup: TennisSetup, onProgress?: OnProgress): LongRun {
  const seats = setup.players.length
  const { marks, plans, sweeps } = seats === 2 ? EFFORT.singles : EFFORT.doubles
  const court = layCourt(setup, numberKits(setup, marks))
  const filled = (value: number) => new Float64Array(court.kits.count).fill(value)
  const point = startPoint(court, [filled(1), filled(0)])

  // Leaving the odd serves until the end halves the work, and hardly moves the edges.
  const turns = [...court.rallies, ...court.plainServes]
  function round(how: Sweep<unknown>) {
    how(point, turns)
    // A point is played for itself and for the edge that it leaves.
    point.ends[1].set(edgesOf(point, court))
    point.ends[0].set(point.ends[1].map((edge) => edge + 1))
  }

  for (let plan = 0; plan < plans; plan++) {
    round(improve)
    // Early plans are guesses, and following one for long would favour the seats it aims at.
    for (let i = 0; i < plan; i++) round(follow)
    onProgress?.((0.7 * (plan + 1)) / plans)
  }
  improve(point, [...court.receptions, ...court.serves])
  const edge = point.ends[1]
  const shares = new Map(
    court.serves.map(({ rows }) => [rows[0]!, ordinaryMean(court.kits, point.table, rows[0])]),
  )

  /** The mean, under the plan just found, of something that depends on how the point ends. */
  function expected(ends: Point['ends'], progress: number): Float32Array {
    const part = startPoint(court, ends, point.plan, point.table)
    for (let i = 0; i < sweeps; i++) follow(part, court.rallies)
    follow(part, court.receptions)
    onProgress?.(progress)
    return new Float32Array(part.table)
  }
  const wins = expected([filled(1), filled(0)], 0.9)
  const leaves = [expected([edge, filled(0)], 0.95), expected([filled(0), edge], 1)] as const
  return { court, shares, edge, wins, leaves }
}

/** By kits, the mean value of every serve, less that for ordinary kits. */
function edgesOf({ kits, table }: Point, { serves }: Court): Float64Array {
  const mean = new Float64Array(kits.count)
  for (const serve of serves) {
    const row = serve.rows[0]!
    for (let kit = 0; kit < kits.count; kit++) mean[kit]! += table[row + kit]! / serves.length
  }
  const level = ordinaryMean(kits, mean)
  return mean.map((value) => value - level)
}

/** A row's mean over ordinary kits: those in which nobody holds more than 1 power. */
function ordinaryMean({ strides, rackets }: Kits, table: Float64Array, row = 0): number {
  const own = Array.from({ length: 2 * rackets }, (_, kit) => kit)
  const cells = strides.reduce(
    (found, stride) => found.flatMap((cell) => own.map((kit) => cell + kit * stride)),
    [row],
  )
  return cells.reduce((sum, cell) => sum + table[cell]!, 0) / cells.length
}
