import { copyFileSync } from 'node:fs'
import { MOST_RANK } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { RULES } from '../../rules/hero-run/rule-sets'
import { replay, startRun } from '../../rules/hero-run/run'
import { habitual } from '../../rules/hero-run/simulated/habits'
import { exported } from '../files'
import { at, sitter } from '../play'
import { standingOf, storyOf } from './adventures'

const inRound = (round, phase) => (board) => board.round === round && board.phase === phase
const atStop = (kind) => (board) => board.phase === 'reward' && board.stop.kind === kind

/** Each is left where `until` says. One that is `placed` is part-way through, with a move to redo. */
const UNFINISHED = [
  { heroes: ['bramble'], rank: 1, until: inRound(1, 'fork') },
  { heroes: ['pip'], rank: 2, until: inRound(7, 'fork'), second: true },
  { heroes: ['ember'], rank: 3, until: atStop('prize') },
  { heroes: ['marlow'], rank: 1, until: atStop('forge'), likes: 'forge' },
  { heroes: ['sorrel'], rank: 4, until: atStop('camp'), likes: 'camp' },
  { heroes: ['bea'], rank: 1, until: atStop('pedlar'), likes: 'pedlar' },
  { heroes: ['nox'], rank: 2, until: atStop('encounter'), likes: 'encounter' },
  { heroes: ['tock'], rank: 1, until: ({ stop }) => stop?.outcome, likes: 'encounter' },
  { heroes: ['bea'], rank: 5, until: inRound(5, 'placing'), placed: true },
  { heroes: ['ember'], rank: 1, until: inRound(12, 'placing'), second: true },
  { heroes: ['tock', 'nox'], rank: 1, roundCap: 6, until: inRound(6, 'placing'), placed: true },
]

/**
 * Fills a club with Adventures and copies it to `file`. Then plays the unfinished ones on, and
 * returns for each run how it stood in the copy and how it ended.
 */
export async function recordAdventures(club, file) {
  const carried = new Set()
  const play = (view, move) => club.call('playRun', { ...at(view), move })
  const start = ({ heroes, rank, roundCap, second }) =>
    club.call('startRun', {
      ...{ rules: 'adventure', rank, roundCap },
      seats: heroes.map((hero, seat) => ({
        hero,
        who: sitter(['Ann', 'Bo'][seat]),
        power: second && RULES.adventure.card.heroes.find(({ id }) => id === hero).secondPower.id,
      })),
    })

  /** The computer's, except that it goes where it `likes`, wagers, and takes any relic that is new. */
  async function choices({ id, board: { stop, round, phase } }, likes?) {
    const open = phase === 'reward' ? stop.choices.filter(({ move }) => move) : []
    const fresh = open.find(({ relic, wager }) => (wager ? likes : relic && !carried.has(relic.id)))
    if (fresh) {
      if (!fresh.wager) carried.add(fresh.relic.id)
      return [fresh.replaces ? { ...fresh.move, replace: round % 4 } : fresh.move]
    }
    const { setup, moves } = await exported(club, { game: id })
    const run = moves.reduce((run, line) => must(replay(run, line)).state, startRun(setup))
    return habitual(likes ? { likes: { [likes]: 1 } } : {})(run)
  }

  async function playTo(view, { until, likes, placed } = {}) {
    while (!view.over && !until?.(view.board)) {
      const { canRedo } = view.board
      for (const move of canRedo ? [{ redo: true }, { end: true }] : await choices(view, likes))
        view = await play(view, move)
    }
    if (until && view.over) throw new Error(`Adventure ${view.id} ended before it was to be left`)
    if (!placed) return view
    for (const move of [...(await choices(view)).slice(0, -1), { undo: true }])
      view = await play(view, move)
    return view
  }

  // A win at each rank opens the next, and one with a hero opens its second power.
  const views = []
  const winners = ['pip', 'ember', 'marlow', 'sorrel']
  for (let rank = 1; rank < MOST_RANK;) {
    views.push(await playTo(await start({ heroes: [winners[rank - 1]], rank })))
    if (views.at(-1).board.seats[0].status === 'won') rank++
  }
  const race = await start({ heroes: ['ember', 'marlow'], rank: 1, roundCap: 6 })
  const begun = await playTo(race, { until: inRound(5, 'placing') })
  views.push(await playTo(await play(begun, { abandon: 1 })))
  for (const plan of UNFINISHED) views.push(await playTo(await start(plan), plan))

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
