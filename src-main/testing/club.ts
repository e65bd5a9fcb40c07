import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { setUpClub } from './set-up'

export * from './play'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dice-club-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Every row of every table but the label, in which two copies of the same play differ. */
export function rowsOf(store) {
  const tables = store.all(
    `SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'label'`,
  )
  return Object.fromEntries(tables.map(({ name }) => [name, store.all(`SELECT * FROM ${name}`)]))
}

/** A club that lasts as long as the test, with ways to check it. */
export function openClub({ folder = tempFolder(), seed = 'test' } = {}) {
  const club = setUpClub(folder, seed)
  const { services, attempt } = club
  onTestFinished(() => services.clubFile.close())

  const dump = () => rowsOf(services.store)

  /** Expects a call to be refused with a code, and to change nothing. Returns the message. */
  async function refused(code, name, input?) {
    const before = dump()
    const result = await attempt(name, input)
    expect(result).toMatchObject({ ok: false, code })
    expect(dump()).toEqual(before)
    return result.message
  }

  return { ...club, refused, dump }
}

export const idOf = async (club, name) =>
  (await club.call('players')).find((player) => player.name === name).id
