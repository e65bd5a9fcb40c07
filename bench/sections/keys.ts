import { median, ms, percentile, type Section } from '../figures'
import { GAMES } from '../games'
import { addShown } from '../page/frames'
import { timeEmptyKeys, timeGameKeys } from '../page/keys'
import { playOnScreen } from '../page/play'
import { Unwatched } from '../unwatched'
import { APP, BASELINE } from '../windows'

const PRESSES = 100
const PLAY_MS = 10_000
const FRAME_MS = 1000 / 60

export const keys: Section = async function* () {
  const baseline = await Unwatched.open(BASELINE)
  await baseline.evaluate(addShown)
  const empty = await baseline.evaluate(timeEmptyKeys, PRESSES)
  await baseline.close()
  const figures = (lags: number[]) => `${ms(percentile(lags, 0.95))} (median ${ms(median(lags))})`

  const app = await Unwatched.open(APP)
  await app.evaluate(addShown)
  await app.evaluate(timeGameKeys)
  for (const name of ['singles', 'held dice', 'Classic', 'Adventure'] as const) {
    const lags: number[] = []
    while (lags.length < PRESSES) {
      const game = (await GAMES[name](app)).id
      await app.evaluate(playOnScreen, { game, forMs: PLAY_MS, byHand: true })
      lags.push(...(await app.evaluate(() => window.lags.splice(0))))
    }
    yield {
      what: `From a key to its frame, 95th percentile of ${lags.length}: ${name}`,
      measured: figures(lags),
      baseline: `${figures(empty)}, empty window`,
      target: ['within a frame', percentile(lags, 0.95) <= percentile(empty, 0.95) + FRAME_MS],
    }
  }
  await app.close()
}
