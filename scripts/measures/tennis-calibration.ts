import { seededDice } from '../../src-main/rules/dice'
import { startMatch, type Match } from '../../src-main/rules/tennis/match'
import { advise, chanceFrom } from '../../src-main/rules/tennis/solver'
import { playOut, setupOf, withHoards } from './tennis/play'
import { printHead, printRow, sampleSize } from './tennis/report'

const MATCHES = sampleSize(20_000)
const TENTHS = Array.from({ length: 10 }, (_, tenth) => tenth)

const CASES = [
  { name: 'Singles game, hoards to 20', setup: setupOf('advanced', 'game'), hoard: 20 },
  { name: 'Singles set', setup: setupOf('advanced', 'set'), hoard: 0 },
  { name: 'Doubles game', setup: setupOf('advanced', 'game', 4), hoard: 0 },
  { name: 'Doubles short set', setup: setupOf('advanced', 'short-set', 4), hoard: 0 },
  { name: 'Singles short set, hoards to 20', setup: setupOf('advanced', 'short-set'), hoard: 20 },
  { name: 'Doubles game, hoards to 10', setup: setupOf('advanced', 'game', 4), hoard: 10 },
]

/** By tenth of the stated chance, how much more often side 0 won than was stated, in points. */
function gaps({ name, setup, hoard }: (typeof CASES)[number]): number[] {
  const tenths = TENTHS.map(() => ({ positions: 0, gap: 0 }))
  for (let nth = 0; nth < MATCHES; nth++) {
    const stated: number[] = []
    const best = (match: Match) => {
      const advice = advise(match)
      stated.push(chanceFrom(match, advice).chance)
      return advice.moves[0]!.move
    }
    const dice = seededDice('calibration', name, nth)
    const won = 1 - playOut(withHoards(startMatch(setup), hoard, dice), [best], dice)
    for (const chance of stated) {
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))]!
      tenth.positions++
      tenth.gap += won - chance
    }
  }
  return tenths.map(({ positions, gap }) => (100 * gap) / positions)
}

printHead(
  `Wins less the stated chance, in percentage points, over ${MATCHES} matches a row`,
  'Stated chance, %',
  ...TENTHS.map((tenth) => `${10 * tenth}–${10 * tenth + 10}`),
)
for (const each of CASES) printRow(each.name, ...gaps(each).map((gap) => gap.toFixed(1)))
