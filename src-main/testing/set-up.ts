import { join } from 'node:path'
import { openServices } from '../ipc/services'
import { dispatcher } from '../ipc/dispatch'
import { copyJobs } from '../club/backups/copy-jobs'
import { searchJobs } from '../club/play/search-jobs'
import { storeJobs } from '../club/records/store-jobs'

/** Answers cross the bridge as JSON, which would quietly turn these into null or an empty object. */
function onlyJson(key, value) {
  const own = this[key]
  const isLost =
    typeof own === 'number'
      ? !Number.isFinite(own)
      : own instanceof Object && !Array.isArray(own) && own.constructor !== Object
  if (isLost || (own === undefined && Array.isArray(this)))
    throw new Error(`The answer's ${key} is not JSON: ${own}`)
  return value
}

/** The workers' own jobs, run in this thread. The end-to-end tests run them in theirs. */
export const inline = (jobs) => ({
  run: async (name, input, onProgress = () => {}) =>
    structuredClone(await jobs[name](structuredClone(input), onProgress)),
  cancel() {},
  busy: false,
})

/** A club on a real file, driven through the bridge's calls, with a set clock and seeded entropy. */
export function setUpClub(folder, seed) {
  const file = join(folder, 'club.sqlite')
  const world = {
    time: new Date('2026-05-13T12:00').getTime(),
    draws: 0,
    picked: join(folder, 'picked.json'),
    /** The answer to a question about replacing files, and the files of each question. */
    replace: true,
    asked: [],
  }
  const pushes = []
  const services = openServices({
    file,
    search: inline(searchJobs),
    bulk: inline(storeJobs(file)),
    copies: inline(copyJobs(file)),
    dialogs: {
      open: async () => [world.picked],
      save: async () => world.picked,
      folder: async () => world.picked,
      handed: () => [world.picked],
      async mayReplace(paths) {
        world.asked.push(paths)
        return world.replace
      },
      reveal() {},
    },
    printer: { print: async () => {}, pdf: async () => new Uint8Array() },
    fullScreen: { isOn: () => false, set() {} },
    keepAwake() {},
    now: () => world.time,
    entropy: () => `${seed} ${world.draws++}`,
    push: (message) => pushes.push(message),
  })
  const faults = []
  const attempt = dispatcher(services, (error) => faults.push(error))

  async function call(name, input?) {
    const result = await attempt(name, input)
    if (!result.ok)
      throw faults.at(-1) ?? new Error(`${name} was refused: ${result.detail ?? result.message}`)
    return JSON.parse(JSON.stringify(result, onlyJson)).value
  }

  return { folder, file, world, services, faults, pushes, attempt, call }
}
