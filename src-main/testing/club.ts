import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { openClubHouse } from '../club-house'
import { dispatcher } from '../ipc/dispatch'
import { copyJobs } from '../worker/copy-jobs'
import { searchJobs } from '../worker/search-jobs'
import { storeJobs } from '../worker/store-jobs'
import { inline } from './inline'

export * from './play'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dice-club-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A club on a real file, driven through the bridge's calls, with a set clock and seeded entropy. */
export function openClub({ folder = tempFolder(), seed = 'test' } = {}) {
  const file = join(folder, 'club.sqlite')
  const world = {
    time: new Date('2026-05-13T12:00').getTime(),
    draws: 0,
    picked: join(folder, 'picked.json'),
  }
  const pushes = []
  const house = openClubHouse({
    file,
    search: inline(searchJobs),
    bulk: inline(storeJobs(file)),
    copies: inline(copyJobs(file)),
    dialogs: {
      open: async () => [world.picked],
      save: async () => world.picked,
      folder: async () => world.picked,
      reveal() {},
    },
    now: () => world.time,
    entropy: () => `${seed} ${world.draws++}`,
    push: (message) => pushes.push(message),
  })
  onTestFinished(() => house.keeper.close())
  const faults = []
  const attempt = dispatcher(house, (error) => faults.push(error))

  async function call(name, input?) {
    const result = await attempt(name, input)
    if (!result.ok) throw faults.at(-1) ?? new Error(`${name} was refused: ${result.message}`)
    return structuredClone(result.value)
  }

  /** Every row of every table. */
  function dump() {
    const tables = house.store.all(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
    return Object.fromEntries(
      tables.map(({ name }) => [name, house.store.all(`SELECT * FROM ${name}`)]),
    )
  }

  /** Expects a call to be refused with a code, and to change nothing. Returns the message. */
  async function refused(code, name, input?) {
    const before = dump()
    const result = await attempt(name, input)
    expect(result).toMatchObject({ ok: false, code })
    expect(dump()).toEqual(before)
    return result.message
  }

  return { folder, file, world, house, faults, pushes, attempt, call, refused, dump }
}
