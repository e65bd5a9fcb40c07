import { setTimeout as sleep } from 'node:timers/promises'
import { compared, median, megabytes, type Section } from '../figures'
import { GAMES } from '../games'
import { playOnScreen } from '../page/play'
import { newFolder } from '../places'
import { match, run } from '../plans'
import { Unwatched } from '../unwatched'
import { APP, BASELINE } from '../windows'

const PLAY_MS = 10_000
/** By this game every screen has been loaded. Like the last it is a run, whose par starts a thread. */
const WARM = 60
const LONG = 200
const FLAT = 1.05
/** The search thread and the compositor's spare tiles each go five seconds after their last use. */
const LETTING_GO_MS = 6000

/** The median of what a window holds while something is going on. */
async function memoryDuring(running: Unwatched, work: Promise<unknown>): Promise<number> {
  const samples: number[] = []
  const done = work.then(() => true)
  while (!(await Promise.race([done, sleep(250)]))) samples.push(await running.memory())
  return median(samples)
}

/** What is left once both heaps have been collected, which is what a leak would add to. */
async function memoryKept(app: Unwatched): Promise<number> {
  await sleep(LETTING_GO_MS)
  await app.collectGarbage()
  await sleep(1000)
  return app.memory()
}

export const memory: Section = async function* () {
  // A first launch makes the profile and its caches, and holds more.
  const profiles = { empty: newFolder(), app: newFolder() }
  await (await Unwatched.open(BASELINE, profiles.empty)).close()
  await (await Unwatched.open(APP, profiles.app)).close()
  // One at a time, or they would share the pages of Electron's own code.
  const baseline = await Unwatched.open(BASELINE, profiles.empty)
  const empty = await memoryDuring(baseline, sleep(2000))
  await baseline.close()

  let app = await Unwatched.open(APP, profiles.app)
  for (const name of ['singles', 'Classic', 'Adventure', 'tennis against the Champion'] as const) {
    const game = (await GAMES[name](app)).id
    const playing = app.evaluate(playOnScreen, { game, forMs: PLAY_MS })
    yield compared(
      `Memory during ${name}`,
      [await memoryDuring(app, playing), empty],
      1.3,
      megabytes,
      'empty window',
    )
  }
  await app.call('saveSettings', { speed: 'instant' })
  await app.close()

  app = await Unwatched.open(APP, profiles.app)
  let warm = 0
  for (let played = 1; played <= LONG; played++) {
    const { id } = await (played % 20 === 0
      ? app.call('startRun', run(1, played / 20))
      : app.call('startTennis', match(played % 3 === 0 ? 4 : 2)))
    await app.evaluate(playOnScreen, { game: id })
    if (played === WARM) warm = await memoryKept(app)
  }
  const kept = await memoryKept(app)
  const what = `Memory after ${LONG} games`
  yield compared(`${what}: growth`, [kept, warm], FLAT, megabytes, `after ${WARM}`)
  yield compared(what, [kept, empty], 1.35, megabytes, 'empty window')
  await app.close()
}
