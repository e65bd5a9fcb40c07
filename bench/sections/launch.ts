import { setTimeout as sleep } from 'node:timers/promises'
import { startDebuggable } from '../../scripts/debuggable.js'
import { LARGE, SMALL, nameOf, profileOf } from '../clubs'
import { compared, median, ms, type Section } from '../figures'
import { paintedAt } from '../page/play'
import { ELECTRON, newFolder } from '../places'
import { APP, BASELINE, argumentsFor } from '../windows'

const ROUNDS = 9
/** What launches of the same thing differ by. */
const NOISE = 1.1

/** From starting the process to its largest paint. Nothing is attached until that should be over. */
async function timeLaunch(program: string, profile: string, expected: number): Promise<number> {
  const start = Date.now()
  const started = await startDebuggable([ELECTRON, ...argumentsFor(program, profile)], {})
  await sleep(start + 1.3 * expected - Date.now())
  const { page, close } = await started.attach()
  await page.waitForSelector(program === APP ? 'a[href$="/new/tennis"]' : 'main')
  const painted = await page.evaluate(paintedAt)
  await close()
  return painted - start
}

export const launch: Section = async function* () {
  const subjects = [
    [BASELINE, newFolder()],
    [APP, newFolder()],
    [APP, await profileOf(SMALL)],
    [APP, await profileOf(LARGE)],
  ] as const
  const times = subjects.map((): number[] => [])
  // They take turns, so that a slow spell falls on all alike.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, [program, profile]] of subjects.entries()) {
      const own = times[index]!
      own.push(await timeLaunch(program, profile, round === 0 ? 0 : median(own)))
    }
  }
  // The first launch of each makes its profile.
  const [empty, fresh, ...filled] = times.map((own) => median(own.slice(1)))
  yield compared('Launch to the home screen', [fresh!, empty!], 1.25, ms, 'empty window')
  for (const [index, club] of [SMALL, LARGE].entries()) {
    yield compared(`Launch with ${nameOf(club)}`, [filled[index]!, fresh!], NOISE, ms, 'with none')
  }
}
