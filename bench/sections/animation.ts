import { ms, percent, percentile, type Section } from '../figures'
import { idleFrames, playOnScreen } from '../page/play'
import { adventure, match, run } from '../plans'
import { APP, BASELINE, Running } from '../windows'

const PLAY_MS = 8000

const onTime = (gaps: readonly number[]) => gaps.filter((gap) => gap <= 17).length / gaps.length

export const animation: Section = async function* () {
  const baseline = await Running.open(BASELINE)
  const idle = onTime(await baseline.page.evaluate(idleFrames, 2000))
  await baseline.close()

  const app = await Running.open(APP)
  const games = {
    singles: () => app.call('startTennis', match(2, { format: 'set' })),
    doubles: () => app.call('startTennis', match(4, { format: 'set' })),
    'held dice': () => app.call('startTennis', match(4, { format: 'set', held: true })),
    Classic: () => app.call('startRun', run(1)),
    Adventure: () => app.call('startRun', adventure()),
  }
  for (const [name, start] of Object.entries(games)) {
    const { gaps, moves } = await app.page.evaluate(playOnScreen, {
      game: (await start()).id,
      forMs: PLAY_MS,
    })
    yield {
      what: `Frames within 17 ms: ${name}`,
      measured: `${percent(onTime(gaps))} of ${gaps.length}, over ${moves} moves (99th percentile ${ms(percentile(gaps, 0.99))})`,
      baseline: `${percent(idle)}, empty window`,
      target: ['95%', onTime(gaps) >= 0.95],
    }
  }
  await app.close()
}
