import { seededDice } from '../../src-main/rules/dice'
import { startMatch, type Match } from '../../src-main/rules/tennis/match'
import { advise } from '../../src-main/rules/tennis/solver'
import { solveEveryScore } from '../../src-main/rules/tennis/solver/every-score'
import { weighStrokes } from '../../src-main/rules/tennis/solver/weigh'
import { playOut, setupOf, withHoards } from './tennis/play'
import { printHead, printRow, sampleSize } from './tennis/report'

const MATCHES = sampleSize(500)
const upTo = (most: number) => Array.from({ length: most + 1 }, (_, power) => power)

// Each is solved with a table for every score, and more marks than a player could wait for.
const CASES = [
  {
    name: 'Singles game',
    setup: setupOf('advanced', 'game'),
    marks: [...upTo(24), 26, 29, 33, 40],
    hoard: 20,
  },
  {
    name: 'Singles short set',
    setup: setupOf('advanced', 'short-set'),
    marks: [...upTo(6), 8, 10, 13, 17, 23, 32],
    hoard: 20,
  },
  {
    name: 'Doubles game',
    setup: setupOf('advanced', 'game', 4),
    marks: [0, 1, 2, 4, 10],
    hoard: 10,
  },
]

printHead(
  `Distance from a full solution, in percentage points, over ${MATCHES} matches a row`,
  'Match',
  'Power at the start',
  'Mean error',
  'Worst error',
  'Mean cost of a hint',
)
for (const { name, setup, marks, hoard } of CASES) {
  const full = solveEveryScore(setup, marks)
  for (const most of [0, hoard]) {
    let [positions, errors, worst, costs] = [0, 0, 0, 0]
    const best = (match: Match) => {
      const truth = weighStrokes(match, full)
      const hint = advise(match).moves[0]!
      const error = Math.abs(hint.win - truth[0]!.win)
      positions++
      errors += error
      worst = Math.max(worst, error)
      costs += truth[0]!.win - truth.find(({ move }) => move === hint.move)!.win
      return truth[0]!.move
    }
    const dice = seededDice('estimate', name, most)
    for (let nth = 0; nth < MATCHES; nth++) {
      playOut(withHoards(startMatch(setup), most, dice), [best], dice)
    }
    const figures = [errors / positions, worst, costs / positions]
    printRow(name, most ? `0 to ${most}` : 0, ...figures.map((share) => (100 * share).toFixed(3)))
  }
}
