import type { Position } from '#shared/hero-run/coach'
import { HEROES } from '../../src-main/rules/hero-run/heroes'
import { sensible } from '../../src-main/rules/hero-run/simulated/players'
import { trial } from '../../src-main/rules/hero-run/simulated/trials'
import { bestPlay, computerMoves } from '../../src-main/rules/hero-run/solver'
import { positionOf } from '../../src-main/rules/hero-run/solver/plan'
import { timed } from './hero/timed'

const runs = Number(process.argv[2] ?? 100)
const HINTED_RUNS = 10
const BANDS = [
  [1, 12],
  [13, 18],
  [19, 24],
  [25, 30],
  [31, 99],
] as const

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`)
function heading(...names: string[]) {
  console.log()
  row(...names)
  row(...names.map(() => '---'))
}
const percent = (share: number) => `${(100 * share).toFixed(1)}%`

function roundsPlayedBy(player: typeof sensible): Position[] {
  const positions: Position[] = []
  for (const hero of HEROES) {
    trial(hero, player, HINTED_RUNS, ({ entry, state }) => {
      if (entry.deal) positions.push(positionOf(state.turn!))
    })
  }
  return positions
}

function hintTable(name: string, positions: readonly Position[]) {
  // The most crowded round goes first, so that it is the one to meet a cold JIT.
  const hints = positions
    .toSorted((a, b) => b.rectangles.length * b.dice.length - a.rectangles.length * a.dice.length)
    .map((position) => ({ dice: position.dice.length, ...timed(() => bestPlay(position)) }))
  heading(`Dice, ${name}'s rounds`, 'Rounds', 'Exact', 'Slowest ms')
  const summarise = (label: string, some: typeof hints) => {
    if (some.length === 0) return
    const times = some.map(({ ms }) => ms)
    const exact = some.filter(({ result }) => result.exact).length / some.length
    row(label, some.length, percent(exact), Math.max(...times).toFixed(0))
  }
  for (const [least, most] of BANDS) {
    const label = most === 99 ? `${least} or more` : `${least} to ${most}`
    summarise(
      label,
      hints.filter(({ dice }) => dice >= least && dice <= most),
    )
  }
  summarise('All', hints)
}

console.log(`Hints for every round of ${HINTED_RUNS} runs a hero.`)
hintTable('sensible player', roundsPlayedBy(sensible))
hintTable('computer', roundsPlayedBy(computerMoves))

console.log(`\nMedians of ${runs} runs for each hero and player, on the same seeds.`)
heading(
  'Hero',
  'Sensible rounds',
  'Sensible score',
  'Computer rounds',
  'Computer score',
  'Gain',
  'Mean ms a run',
)
for (const hero of HEROES) {
  const good = trial(hero, sensible, runs)
  const { result: best, ms } = timed(() => trial(hero, computerMoves, runs))
  const gain = percent(best.score / good.score - 1)
  row(hero.name, good.rounds, good.score, best.rounds, best.score, gain, (ms / runs).toFixed(0))
}
