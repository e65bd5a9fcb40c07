import { endingOf } from '../../src-main/rules/hero-run/board'
import { median } from '../../src-main/rules/hero-run/simulated/trials'
import { computerMoves } from '../../src-main/rules/hero-run/solver'
import { bestFound, hintAim } from '../../src-main/rules/hero-run/solver/best-found'
import { searchRound } from '../../src-main/rules/hero-run/solver/search-round'
import { boardAfter, rulesOf } from '../../src-main/rules/hero-run/turn'
import { play } from './hero/adventures'
import { percent, printHead, printRow, sampleSize } from './tennis/report'
import { timed } from './hero/timed'

const LONGER = 5
const turns = play(computerMoves, { name: 'hints', runs: sampleSize(16), rank: 3 }, (steps) =>
  steps.flatMap(({ entry, state }) => (entry.deal ? state.turn! : [])),
).flat()

const hints = turns.map((turn) => {
  const { result, ms } = timed(() => bestFound(turn))
  const aim = hintAim(turn)
  const steps = searchRound(turn, { ...aim, passes: LONGER * aim.passes })
  return {
    ms,
    matched: result.damage <= endingOf(rulesOf(turn), boardAfter(turn, steps)).result.damage,
  }
})
const times = hints.map(({ ms }) => ms)
const matched = hints.filter(({ matched }) => matched).length / hints.length

printHead(
  "Hints for the computer's rounds at rank 3.",
  'Rounds',
  'Median ms',
  'Slowest ms',
  `As little damage as a search ${LONGER} times as long`,
)
printRow(hints.length, median(times).toFixed(0), Math.max(...times).toFixed(0), percent(matched))
