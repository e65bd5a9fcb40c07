import { copyFileSync } from 'node:fs'
import { HERO_IDS, MOST_RANK } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { replay, startRun } from '../../rules/hero-run/run'
import { computerMoves } from '../../rules/hero-run/solver'
import { exported } from '../files'
import { at, sitter } from '../play'
import { standingOf, storyOf } from './adventures'

/** Each is left in a phase of a round. `placed` is part-way through placing, with a move to redo. */
const UNFINISHED = [
  { heroes: ['bramble'], rank: 1, stop: [1, 'fork'] },
  { heroes: ['pip'], rank: 2, stop: [3, 'placing'] },
  { heroes: ['ember'], rank: 3, stop: [4, 'reward'] },
  { heroes: ['marlow'], rank: 1, stop: [5, 'fork'] },
  { heroes: ['sorrel'], rank: 4, stop: [2, 'placed'] },
  { heroes: ['bea'], rank: 5, stop: [1, 'reward'] },
  { heroes: ['nox'], rank: 1, stop: [8, 'placed'] },
  { heroes: ['tock'], rank: 1, stop: [10, 'reward'] },
  { heroes: ['tock', 'nox'], rank: 1, stop: [3, 'placed'] },
  { heroes: ['bea', 'pip', 'sorrel'], rank: 2, roundCap: 4, stop: [2, 'fork'] },
]

/**
 * Fills a club with Adventures and copies it to `file`. Then plays the unfinished ones on, and
 * returns for each run how it stood in the copy and how it ended.
 */
export async function recordAdventures(club, file) {
  const carried = new Set()
  const play = (view, move) => club.call('playRun', { ...at(view), move })
  const start = ({ heroes, rank, roundCap }) =>
    club.call('startRun', {
      ...{ rules: 'adventure', rank, roundCap },
      seats: heroes.map((hero, seat) => ({ hero, who: sitter(['Ann', 'Bo', 'Cy'][seat]) })),
    })

  /** The computer's, except that it takes any relic that no run has carried yet. */
  async function choices({ id, board: { offers, round } }) {
    const reward = offers.findIndex(({ relic }) => relic && !carried.has(relic.id))
    if (reward >= 0) {
      carried.add(offers[reward].relic.id)
      return [offers[reward].replaces ? { reward, replace: round % 5 } : { reward }]
    }
    const { setup, moves } = await exported(club, { game: id })
    return computerMoves(
      moves.reduce((run, line) => must(replay(run, line)).state, startRun(setup)),
    )
  }

  async function playTo(view, [round, phase] = []) {
    const there = ({ board }) =>
      board.round === round && board.phase === (phase === 'placed' ? 'placing' : phase)
    while (!view.over && !there(view)) {
      const { canRedo } = view.board
      for (const move of canRedo ? [{ redo: true }, { end: true }] : await choices(view))
        view = await play(view, move)
    }
    if (phase !== 'placed' || view.over) return view
    for (const move of [...(await choices(view)).slice(0, -1), { undo: true }])
      view = await play(view, move)
    return view
  }

  const views = []
  for (let rank = 1; rank < MOST_RANK;) {
    const heroes = [HERO_IDS[views.length % HERO_IDS.length]]
    views.push(await playTo(await start({ heroes, rank })))
    if (views.at(-1).board.seats[0].status === 'won') rank++
  }
  const race = await playTo(await start({ heroes: ['ember', 'marlow'], rank: 1 }), [2, 'placing'])
  views.push(await playTo(await play(race, { abandon: 1 })))
  for (const plan of UNFINISHED) views.push(await playTo(await start(plan), plan.stop))

  club.services.store.all('PRAGMA wal_checkpoint(TRUNCATE)')
  copyFileSync(club.file, file)

  const runs = []
  for (const view of views) {
    const stored = (await exported(club, { game: view.id })).moves.length
    await playTo(view)
    runs.push({ game: view.id, stored, stood: standingOf(view), ...(await storyOf(club, view.id)) })
  }
  return runs
}
