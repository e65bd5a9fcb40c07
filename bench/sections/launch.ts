import { LARGE, SMALL, nameOf, profileOf } from '../clubs'
import { compared, median, ms, type Section } from '../figures'
import { addShown, firstPaint, picturesShown } from '../page/frames'
import { newFolder } from '../places'
import { Unwatched } from '../unwatched'
import { APP, BASELINE } from '../windows'

const ROUNDS = 15
/** What launches of the same thing differ by. */
const NOISE = 1.1

/** From starting the process to its first frame, which in the app is all of Home but its pictures. */
async function timeLaunch(program: string, profile: string) {
  const window = new Unwatched(program, profile)
  const [usable, , whole] = await Promise.all([
    window.evaluate(firstPaint),
    window.evaluate(addShown),
    window.evaluate(program === APP ? picturesShown : firstPaint),
  ])
  await window.close()
  return { usable: usable - window.startedAt, whole: whole - window.startedAt }
}

export const launch: Section = async function* () {
  const subjects = [
    [BASELINE, newFolder()],
    [APP, newFolder()],
    [APP, await profileOf(SMALL)],
    [APP, await profileOf(LARGE)],
  ] as const
  const times = subjects.map((): Awaited<ReturnType<typeof timeLaunch>>[] => [])
  // They take turns, so that a slow spell falls on all alike. The first round makes the profiles.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, [program, profile]] of subjects.entries()) {
      const took = await timeLaunch(program, profile)
      if (round > 0) times[index]!.push(took)
    }
  }
  const [empty, fresh, ...filled] = times.map((own) => median(own.map(({ usable }) => usable)))
  yield compared('Launch to a usable Home', [fresh!, empty!], 1.25, ms, 'empty window')
  const whole = median(times[1]!.map(({ whole }) => whole))
  yield compared("Launch to Home's pictures", [whole, empty!], null, ms, 'empty window')
  for (const [index, club] of [SMALL, LARGE].entries()) {
    yield compared(`Launch with ${nameOf(club)}`, [filled[index]!, fresh!], NOISE, ms, 'with none')
  }
}
