import type { Rehearsed } from '../../src-renderer/testing/types'
import { adventures, classicRun, has, loadRehearsals, tiebreak, type RunMoves } from './shows/games'
import { printHead, printRow, sampleSize } from './tennis/report'

// Adds up the waits that the screens' scripts ask for, so no figure depends on the machine.

const GAMES = sampleSize(16)
const COUNT_UP_AIM = 3
const LATE_ROUND = 15

const { stroke, runMove, countUp } = await loadRehearsals()
const times = <Each>(count: number, make: (nth: number) => Each) =>
  Array.from({ length: count }, (_, nth) => make(nth))
const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0)

const secondsOf = <Move>(moves: Move[], script: (move: Move, pace: number) => Promise<Rehearsed>) =>
  Promise.all(moves.map(async (move) => (await script(move, 1)).ms / 1000))

const wholeOf = <Move>(games: Move[][], script: (move: Move, pace: number) => Promise<Rehearsed>) =>
  Promise.all(games.map(async (moves) => sum(await secondsOf(moves, script))))

/** Prints a row, and gives its 90th percentile. */
function row(name: string, seconds: readonly number[]): number {
  const sorted = seconds.toSorted((a, b) => a - b)
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN
  const figures = [at(0.5), sum(sorted) / sorted.length, at(0.9), at(1)]
  printRow(name, sorted.length, ...figures.map((each) => each.toFixed(each < 10 ? 2 : 0)))
  return at(0.9)
}

printHead(
  'Seconds of playing out at normal speed, with nothing skipped and no time to think',
  ...['What', 'How many', 'Median', 'Mean', '90th percentile', 'Longest'],
)

const tiebreaks = times(4 * GAMES, (nth) => tiebreak(nth % 2 ? 'basic' : 'advanced', nth))
const strokes = tiebreaks.flat()
const rallying = (least: number, most: number) =>
  strokes.filter(
    ({ shown, next }) =>
      !shown.call?.stakes && next.rally > 0 && shown.rally >= least && shown.rally <= most,
  )
row('A stroke', await secondsOf(strokes, stroke))
row('The 2nd or 3rd stroke of a rally', await secondsOf(rallying(1, 2), stroke))
row('The 8th or later', await secondsOf(rallying(7, Infinity), stroke))
const matchPoints = strokes.filter(({ shown }) => shown.call?.stakes === 'match')
row('A stroke at match point', await secondsOf(matchPoints, stroke))
row('A tiebreak', await wholeOf(tiebreaks, stroke))

const ends = (runs: RunMoves[]) => runs.flat().filter(has('round-ended'))
const classic = ends(times(GAMES, classicRun))
const roads = adventures(GAMES)
const countUps = {
  'A count-up in Classic': classic,
  [`The same, from round ${LATE_ROUND}`]: classic.filter(({ shown }) => shown.round >= LATE_ROUND),
  'A count-up in Adventure': ends(roads),
  'The same, in the last act': ends(roads).filter(
    ({ shown: { road } }) => road!.act === road!.acts.length - 1,
  ),
}
let met = true
for (const [name, moves] of Object.entries(countUps)) {
  if (!(row(name, await secondsOf(moves, countUp)) <= COUNT_UP_AIM)) met = false
}
const won = roads.filter((moves) => moves.some(has('won')))
row('A won Adventure', await wholeOf(won, runMove))

console.log(`\nNine count-ups in ten take at most ${COUNT_UP_AIM} s: ${met ? 'met' : 'MISSED'}`)
process.exit(met ? 0 : 1)
