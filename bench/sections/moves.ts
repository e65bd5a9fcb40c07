import type { TennisPlan } from '#shared/contract/play'
import type { GameView } from '#shared/games'
import { compared, median, ms, percentile, under, type Section } from '../figures'
import { timeCommits, timeMoves } from '../page/calls'
import { adventure, match, run } from '../plans'
import { APP, BASELINE, Running } from '../windows'

const BATCH = 50
const SAMPLES = 1500
const LATE = 1000
/** What batches of the same moves differ by. */
const NOISE = 1.2

type Start = () => Promise<GameView>

/** Plays whole games, with a batch of the baseline's commits after each batch of moves. */
async function sideBySide(app: Running, baseline: Running, start: Start) {
  const moves: number[] = []
  const commits: number[] = []
  while (moves.length < SAMPLES) {
    const { id } = await start()
    for (let made = BATCH; made === BATCH;) {
      const times = await app.page.evaluate(timeMoves, { game: id, moves: BATCH })
      made = times.length
      moves.push(...times)
      commits.push(...(await baseline.page.evaluate(timeCommits, made)))
    }
  }
  return { moves, commits }
}

/** Takes a game past move 1,000, then plays it on by turns with the openings of new ones. */
async function lateAndEarly(app: Running, start: Start): Promise<[number, number]> {
  const play = (game: number, moves: number) =>
    app.page.evaluate(timeMoves, { game, moves, dither: true })
  const late: number[] = []
  const early: number[] = []
  while (late.length < 200) {
    const { id } = await start()
    for (let lasts = (await play(id, LATE)).length === LATE; lasts && late.length < 200;) {
      const times = await play(id, 10)
      lasts = times.length === 10
      late.push(...times)
      early.push(...(await play((await start()).id, 10)))
    }
  }
  return [median(late), median(early)]
}

export const moves: Section = async function* () {
  const baseline = await Running.open(BASELINE)
  const app = await Running.open(APP)
  await baseline.page.evaluate(timeCommits, BATCH)
  const tennis = (choices: Partial<TennisPlan>) => () => app.call('startTennis', match(2, choices))
  // Moves are made from a game's screen. Home would ask for its tables again after every one.
  await app.page.evaluate((id) => (location.hash = `/game/${id}`), (await tennis({})()).id)
  await app.page.waitForSelector('[data-turn]')
  const games: Record<string, [limit: number | null, usual: Start, long?: Start]> = {
    'A tennis move': [3, tennis({ format: 'short-set' }), tennis({ format: 'best-of-5' })],
    'A move with held dice': [3, tennis({ format: 'short-set', held: true })],
    'A Classic move': [
      null,
      () => app.call('startRun', run(2)),
      () => app.call('startRun', run(1)),
    ],
    'An Adventure move': [null, () => app.call('startRun', adventure())],
  }
  for (const [name, [limit, usual, long]] of Object.entries(games)) {
    const { moves, commits } = await sideBySide(app, baseline, usual)
    yield compared(`${name}, median`, [median(moves), median(commits)], limit, ms, 'one row')
    yield {
      ...under(`${name}, 99th percentile`, percentile(moves, 0.99), 16, ms),
      baseline: `${ms(percentile(commits, 0.99))}, one row`,
    }
    if (!long) continue
    yield compared(
      `${name} after the 1,000th`,
      await lateAndEarly(app, long),
      NOISE,
      ms,
      'the first ten',
    )
  }
  await app.close()
  await baseline.close()
}
