import { LEVEL_NAMES, LEVELS } from '#shared/tennis/coach'
import { SHOTS, type Format, type RuleSet, type Stroke } from '#shared/tennis/types'
import { SHOT_NAMES } from '#shared/tennis/words'
import { seededDice } from '../../src-main/rules/dice'
import { startMatch, type Match } from '../../src-main/rules/tennis/match'
import { optionOf } from '../../src-main/rules/tennis/option'
import { advise, chanceFrom } from '../../src-main/rules/tennis/solver'
import { everyStyle } from '../../src-main/rules/tennis/styles'
import { computer, winRate } from './tennis/contest'
import { HABITS, LOWEST_THAT_LANDS } from './tennis/held-habits'
import { dealt, playOut, setupOf } from './tennis/play'
import { percent, printHead, printRow, sampleSize } from './tennis/report'

// `npm run measure -- tennis-held 40000 styles` prints one table. Under the advanced rules a
// search takes several times as long, so those cells have a quarter of the sample.
const GAMES = sampleSize(40_000)
const RULES: RuleSet[] = ['basic', 'advanced']
const COURTS = [2, 4].flatMap((seats) =>
  RULES.map((rules) => ({
    rules,
    seats,
    name: `${seats === 2 ? 'Singles' : 'Doubles'}, ${rules}`,
  })),
)
const top = computer('champion')

const contest = (matches: number, rules: RuleSet, format: Format, seats?: number) => ({
  setup: setupOf(rules, format, seats),
  held: true,
  matches: Math.round(rules === 'advanced' ? matches / 4 : matches),
})

function strength() {
  printHead(`Singles games won by the top level, of ${GAMES} a cell`, 'Against', ...RULES)
  const rates = RULES.map((rules) => winRate(contest(GAMES, rules, 'game'), top, LOWEST_THAT_LANDS))
  printRow('The lowest die that lands, with Calm when it saves a miss', ...rates)
}

function levels(sets = GAMES / 40) {
  printHead(`Sets won, of ${sets} a cell`, 'Level', 'Against', ...RULES)
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const rival = LEVELS[below]!
    const rates = RULES.map((rules) =>
      winRate(contest(sets, rules, 'set'), computer(level), computer(rival)),
    )
    printRow(LEVEL_NAMES[level], LEVEL_NAMES[rival], ...rates)
  }
}

function styles(games = GAMES / 10) {
  printHead(`Singles games won at the top level, of ${games} a cell`, 'Style', 'Against', ...RULES)
  const all = everyStyle({ held: true })
  for (const [nth, style] of all.entries()) {
    for (const rival of all.slice(nth + 1)) {
      const rates = RULES.map((rules) => {
        const plain = contest(games, rules, 'game')
        return winRate({ ...plain, setup: { ...plain.setup, styles: [style, rival] } }, top, top)
      })
      printRow(style.name, rival.name, ...rates)
    }
  }
}

function habits(games = GAMES / 40) {
  printHead(
    `Games won by the top level, of ${games} a cell`,
    'Against',
    ...COURTS.map(({ name }) => name),
  )
  for (const [name, habit] of Object.entries({
    'The lowest that lands': LOWEST_THAT_LANDS,
    ...HABITS,
  })) {
    printRow(
      name,
      ...COURTS.map(({ rules, seats }) =>
        winRate(contest(games, rules, 'game', seats), top, habit),
      ),
    )
  }
}

function play(games = GAMES / 40) {
  printHead(
    `The top level against itself, in ${games} games a row. Gaps are wins less the stated chance, by its fifths`,
    'Match',
    'Strokes a game',
    ...SHOTS.map((shot) => SHOT_NAMES[shot]),
    'Calm',
    'Press',
    'Gaps',
  )
  for (const { name, rules, seats } of COURTS) {
    const returns: Stroke[] = []
    const fifths = Array.from({ length: 5 }, () => ({ positions: 0, gap: 0 }))
    for (let nth = 0; nth < games; nth++) {
      const stated: number[] = []
      const best = (match: Match) => {
        const advice = advise(match)
        const { move } = advice.moves[0]!
        stated.push(chanceFrom(match, advice).chance)
        if (match.ball && optionOf(match, move).chance > 0) returns.push(move)
        return move
      }
      const dice = seededDice('held', name, nth)
      const won = 1 - playOut(startMatch(dealt(setupOf(rules, 'game', seats), dice)), [best], dice)
      for (const chance of stated) {
        const fifth = fifths[Math.min(4, Math.floor(5 * chance))]!
        fifth.positions++
        fifth.gap += won - chance
      }
    }
    const share = (test: (stroke: Stroke) => unknown) =>
      percent(returns.filter(test).length / returns.length)
    printRow(
      name,
      (fifths.reduce((sum, { positions }) => sum + positions, 0) / games).toFixed(0),
      ...SHOTS.map((shot) => share((stroke) => 'shot' in stroke && stroke.shot === shot)),
      share(({ calm }) => calm),
      share(({ press }) => press),
      fifths.map(({ positions, gap }) => ((100 * gap) / positions).toFixed(1)).join(' '),
    )
  }
}

for (const [name, print] of Object.entries({ strength, levels, styles, habits, play })) {
  if ((process.argv[3] ?? name) === name) print()
}
