import { count, median, megabytes, most, ms, seconds, under, type Section } from '../figures'
import { job } from '../job'
import type { Jobs } from '../jobs'

const COLD_STARTS = 3

export const rules: Section = async function* () {
  const rate = await job('tennisRules', 3_000_000)
  yield {
    what: 'The tennis rules alone',
    measured: `${count(rate)} moves a second`,
    target: ['1,000,000', rate >= 1e6],
  }
}

const slowest = (what: string, times: number[], limit: number) =>
  under(
    `${what}, slowest of ${times.length}`,
    most(times),
    limit,
    ms,
    `median ${ms(median(times))}`,
  )

export const coach: Section = async function* () {
  const starts: ReturnType<Jobs['tennisHints']>[] = []
  while (starts.length < COLD_STARTS) starts.push(await job('tennisHints', 200))
  const solved = 'Advanced singles `game` solved from cold'
  yield under(`${solved}: time`, median(starts.map(({ solving }) => solving)), 1000, seconds)
  yield {
    ...under(
      `${solved}: memory added at its peak`,
      most(starts.map(({ peak, before }) => peak - before)),
      100e6,
      megabytes,
    ),
    baseline: `${megabytes(median(starts.map(({ before }) => before)))}, the process before it`,
  }
  // Every start meets the same positions, so a position's median leaves out the system's pauses.
  const hints = starts[0]!.hints.map((_, position) =>
    median(starts.map(({ hints }) => hints[position]!)),
  )
  yield slowest('A tennis hint after that', hints, 10)
  const withHoard = median(starts.map((start) => start.withHoard))
  yield under('A tennis hint with hoarded power, solved ahead', withHoard, 10, ms)
  yield slowest('A hint with held dice, in advanced doubles', await job('heldHints', 200), 50)

  const { rounds, bySize, crowded } = await job('runHints', [12, 24, 40, 80, 200], 20)
  yield slowest('A Hero Run hint in real rounds', rounds, 200)
  for (const { size, times } of bySize)
    yield slowest(`A Hero Run hint with ${size} dice`, times, 200)
  yield slowest('A Hero Run hint with 12 dice and 200 rectangles', crowded, 200)
  yield slowest('An Adventure hint in real rounds', await job('adventureHints', 8), 200)
}
