import { setTimeout as sleep } from 'node:timers/promises'
import { compared, median, megabytes, type Section } from '../figures'
import { playOnScreen } from '../page/play'
import { adventure, againstComputer, match, run } from '../plans'
import { APP, BASELINE, Running } from '../windows'

const PLAY_MS = 4000
/** By this game every screen has been loaded. Like the last it is a run, whose par starts a thread. */
const WARM = 60
const GAMES = 200
const FLAT = 1.05

/** The median of what a window holds while something is going on. */
async function memoryDuring(running: Running, work: Promise<unknown>): Promise<number> {
  const samples: number[] = []
  const done = work.then(() => true)
  while (!(await Promise.race([done, sleep(250)]))) samples.push(await running.memory())
  return median(samples)
}

/** What is left once both heaps have been collected, which is what a leak would add to. */
async function memoryKept(app: Running): Promise<number> {
  await app.page.requestGC()
  await app.electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('vm').runInNewContext('gc()')
  })
  await sleep(1000)
  return app.memory()
}

export const memory: Section = async function* () {
  // A first launch holds about 30 MB more, which would flatter the app.
  await (await Running.open(BASELINE)).close()
  // One at a time, or they would share the pages of Electron's own code.
  const baseline = await Running.open(BASELINE)
  const empty = await memoryDuring(baseline, sleep(2000))
  await baseline.close()

  let app = await Running.open(APP)
  const games = {
    tennis: () => app.call('startTennis', match(2, { format: 'set' })),
    Classic: () => app.call('startRun', run(1)),
    Adventure: () => app.call('startRun', adventure()),
    'tennis against the Champion': () => app.call('startTennis', againstComputer()),
  }
  for (const [name, start] of Object.entries(games)) {
    const playing = app.page.evaluate(playOnScreen, { game: (await start()).id, forMs: PLAY_MS })
    yield compared(
      `Memory during ${name}`,
      [await memoryDuring(app, playing), empty],
      1.3,
      megabytes,
      'empty window',
    )
  }
  await app.close()

  app = await Running.open(APP)
  await app.prefer({ speed: 'instant' })
  let warm = 0
  for (let played = 1; played <= GAMES; played++) {
    const { id } = await (played % 20 === 0
      ? app.call('startRun', run(1, played / 20))
      : app.call('startTennis', match(played % 3 === 0 ? 4 : 2)))
    await app.page.evaluate(playOnScreen, { game: id })
    if (played === WARM) warm = await memoryKept(app)
  }
  const kept = await memoryKept(app)
  const what = `Memory after ${GAMES} games`
  yield compared(`${what}: growth`, [kept, warm], FLAT, megabytes, `after ${WARM}`)
  yield compared(what, [kept, empty], 1.3, megabytes, 'empty window')
  await app.close()
}
