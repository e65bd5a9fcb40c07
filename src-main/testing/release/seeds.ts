import { readFileSync } from 'node:fs'
import { at, playOn, sitter } from '../play'
import { choiceIn } from './go-on'

const COMPUTER = { kind: 'computer', level: 'champion' }

const RUNS = [
  { seed: 'P7W2-WDW4', heroes: ['bramble'], who: COMPUTER },
  { seed: '0000-0000', heroes: ['tock'], who: COMPUTER },
  { seed: '7KQ2-M9XD', heroes: ['nox', 'pip', 'ember', 'bea'], who: sitter(null) },
  { seed: 'YYYY-1234', heroes: ['marlow', 'sorrel'], who: sitter(null) },
  { seed: 'P7W2-WDW4', heroes: ['ember'], who: COMPUTER, rules: 'adventure' },
  { seed: '7KQ2-M9XD', heroes: ['pip', 'nox'], who: sitter(null), rules: 'adventure' },
]

const DAYS = [
  ...['1970-01-01', '2024-02-29', '2026-12-31', '2038-01-20'],
  ...Array.from({ length: 8 }, (_, index) => `2026-05-1${index}`),
]

const start = (club, { seed, heroes, who, rules, edition }) =>
  club.call('startRun', { seed, rules, edition, seats: heroes.map((hero) => ({ who, hero })) })

async function exported(club, { id }) {
  await club.call('exportGames', { game: id })
  const { seed, setup, moves } = JSON.parse(readFileSync(club.world.picked, 'utf8'))
  const { rules, edition, heroes } = setup
  return { seed, rules, edition, heroes, moves }
}

/** Seeds played to their end, with all that they drew. The computer's runs reach late rounds. */
export async function recordRuns(club) {
  const runs = []
  for (const run of RUNS)
    runs.push(await exported(club, await playOn(club, await start(club, run))))
  return runs
}

/** Makes a recorded run's choices on its seed, and returns the record that comes of it now. */
export async function repeatRun(club, { heroes, moves, ...run }) {
  let view = await start(club, { ...run, heroes: heroes.map(({ id }) => id), who: sitter(null) })
  for (const line of moves.slice(1))
    view = await club.call('playRun', { ...at(view), move: choiceIn(line) })
  return { ...(await exported(club, view)), summary: view.summary }
}

export async function dailyRuns(club) {
  club.world.time = Date.parse('2040-01-01')
  const tables = await Promise.all(DAYS.map((day) => club.call('dailyTables', { day })))
  return tables.map(({ day, seed, hero }) => ({ day, seed, hero }))
}

/** Not the stroke on offer, which may change from one version to the next. */
function plainest({ mode, toPlay, board }) {
  if (!board.ball) return { serve: 5 }
  return { shot: 'straight', ...(mode === 'doubles' && { aim: 1 - (toPlay % 2) }) }
}

/** The rolls still to come in a club's unfinished matches between people, from their saved generators. */
export async function rollsToCome(club) {
  const rolls = []
  for (const { id, kind, dice, seats } of await club.call('unfinishedGames')) {
    if (kind !== 'tennis' || dice !== 'app' || seats.some(({ level }) => level)) continue
    let view = await club.call('openGame', { game: id })
    while (!view.over) view = await club.call('playStroke', { ...at(view), stroke: plainest(view) })
    rolls.push((await exported(club, view)).moves.map(({ roll }) => roll).join(' '))
  }
  return rolls
}
