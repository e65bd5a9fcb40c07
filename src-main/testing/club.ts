import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { dispatcher } from '../ipc/dispatch'
import { openStore } from '../store/open'
import { searchJobs } from '../worker/search-jobs'
import { storeJobs } from '../worker/store-jobs'

/** The workers' own jobs, run in this thread. The end-to-end tests run them in theirs. */
const inline = (jobs) => ({
  run: async (name, input, onProgress = () => {}) =>
    structuredClone(await jobs[name](structuredClone(input), onProgress)),
  cancel() {},
})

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
  const house = {
    store: openStore(file),
    search: inline(searchJobs),
    bulk: inline(storeJobs(file)),
    atHand: new Map(),
    ownDaily: null,
    opened: null,
    dialogs: { open: async () => [world.picked], save: async () => world.picked },
    now: () => world.time,
    entropy: () => `${seed} ${world.draws++}`,
    progress: () => () => {},
  }
  onTestFinished(() => house.store.close())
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

  return { folder, file, world, house, faults, attempt, call, refused, dump }
}

export const at = ({ id, position }) => ({ game: id, position })

/** A name makes a player, null a guest; anything else is taken as it is. */
export const sitter = (who) =>
  who === null ? { kind: 'guest' } : typeof who === 'string' ? { kind: 'player', name: who } : who

export const tennisPlan = (names, choices = {}) => ({
  ...{
    format: 'game',
    rules: 'basic',
    dice: 'app',
    rated: false,
    toss: false,
    seats: names.map(sitter),
  },
  ...choices,
})

/** Plays a game on with the plainest moves, to its end or for a number of them. */
export async function playOn(club, view, moves = Infinity) {
  for (; !view.over && moves > 0; moves--) {
    if (view.seats[view.toPlay].level) view = await club.call('playComputer', at(view))
    else if (view.kind === 'tennis')
      view = await club.call('playStroke', { ...at(view), stroke: view.board.turn.usual })
    else view = await club.call('playRun', { ...at(view), move: plainRunMove(view.board) })
  }
  return view
}

function plainRunMove({ phase, tray }) {
  if (phase === 'reward') return { reward: 0 }
  const die = tray.find(({ places }) => places.length > 0)
  return die ? { place: die.id, on: die.places[0].on } : { end: true }
}

/** A rated match that side 0 wins by the other's retirement. */
export async function win(club, names, choices = {}) {
  const view = await club.call('startTennis', tennisPlan(names, { rated: true, ...choices }))
  club.world.time += 60_000
  return club.call('giveUp', { ...at(view), seat: 1 })
}
