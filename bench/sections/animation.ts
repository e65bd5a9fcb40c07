import { ms, percent, percentile, type Section } from '../figures'
import { GAMES } from '../games'
import { idleFrames } from '../page/frames'
import { playOnScreen } from '../page/play'
import { Unwatched } from '../unwatched'
import { APP, BASELINE } from '../windows'

/** Long enough for an Adventure to pass its map and a stop more than once. */
const PLAY_MS = 15_000

const onTime = (gaps: readonly number[]) => gaps.filter((gap) => gap <= 17).length / gaps.length

export const animation: Section = async function* () {
  const baseline = await Unwatched.open(BASELINE)
  const idle = onTime(await baseline.evaluate(idleFrames, 2000))
  await baseline.close()

  const app = await Unwatched.open(APP)
  for (const [name, start] of Object.entries(GAMES)) {
    const game = (await start(app)).id
    const { gaps, moves } = await app.evaluate(playOnScreen, { game, forMs: PLAY_MS })
    yield {
      what: `Frames within 17 ms: ${name}`,
      measured: `${percent(onTime(gaps))} of ${gaps.length}, over ${moves} moves (99th percentile ${ms(percentile(gaps, 0.99))})`,
      baseline: `${percent(idle)}, empty window`,
      target: ['97%', onTime(gaps) >= 0.97],
    }
  }
  await app.close()
}
