import { count, median, megabytes, most, ms, seconds, under, type Section } from '../figures'
import { job } from '../job'
import type { Jobs } from '../jobs'
import { match } from '../plans'
import { APP, Running } from '../windows'

const COLD_STARTS = 3
const SETTLING_MS = 1000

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

/** Real dice, on which the server hoards 8 power in the first rally, with every score still to come. */
const HOARDING = [20, 12, 20, 12, 20, 12, 20]

/** In an app that has not yet started its search thread. */
async function firstHoardedHint(): Promise<number> {
  const app = await Running.open(APP)
  let view = await app.call('startTennis', match(2, { dice: 'real', rated: false }))
  const at = () => ({ game: view.id, position: view.position })
  for (const roll of HOARDING) {
    const stroke = view.kind === 'tennis' ? view.board.turn!.usual : undefined
    view = await app.call('playStroke', { ...at(), stroke: stroke!, roll })
  }
  if (view.kind !== 'tennis' || view.board.power[0] !== 8) throw new Error('Nobody has a hoard')
  // The time that the last stroke takes to play out.
  await app.page.waitForTimeout(SETTLING_MS)
  const { took } = await app.time('tennisHint', at())
  await app.close()
  return took
}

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
  const firsts: number[] = []
  while (firsts.length < COLD_STARTS) firsts.push(await firstHoardedHint())
  yield under('The first hint with hoarded power, coach not used before', median(firsts), 200, ms)
  yield slowest('A hint with held dice, in advanced doubles', await job('heldHints', 200), 50)

  const { rounds, bySize, crowded } = await job('runHints', [12, 24, 40, 80, 200], 20)
  yield slowest('A Hero Run hint in real rounds', rounds, 200)
  for (const { size, times } of bySize)
    yield slowest(`A Hero Run hint with ${size} dice`, times, 200)
  yield slowest('A Hero Run hint with 12 dice and 200 rectangles', crowded, 200)
  const { real, widest } = await job('adventureHints', 8)
  yield slowest('An Adventure hint in real rounds', real, 200)
  yield slowest('The same with Yoke+ and Hourglass+', widest, 200)
}
