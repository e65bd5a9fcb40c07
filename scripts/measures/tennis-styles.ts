import { RULE_SETS, SHOTS, type RuleSet, type Style } from '#shared/tennis/types'
import { SHOT_NAMES } from '#shared/tennis/words'
import { seededDice } from '../../src-main/rules/dice'
import { startMatch, toPlay, type Match } from '../../src-main/rules/tennis/match'
import { advise, winChance } from '../../src-main/rules/tennis/solver'
import { everyStyle } from '../../src-main/rules/tennis/styles'
import { playOut, setupOf } from './tennis/play'
import { percent, printHead, printRow, sampleSize } from './tennis/report'

const GAMES = sampleSize(4000)
const KINDS = ['serve 5', 'harder serve', ...SHOTS] as const
type Tally = Record<(typeof KINDS)[number], number>

/** The chance that `style` beats `rival`, serving first and second. Tallies its best strokes. */
function meet(rules: RuleSet, style: Style, rival: Style, tally: Tally): number[] {
  const setup = { ...setupOf(rules, 'game'), styles: [style, rival] }
  const best = (match: Match) => {
    const { move } = advise(match).moves[0]!
    const kind = 'shot' in move ? move.shot : move.serve > 5 ? 'harder serve' : 'serve 5'
    if (toPlay(match) === 0) tally[kind]++
    return move
  }
  const dice = seededDice('styles', rules, style.name, rival.name)
  for (let nth = 0; nth < GAMES; nth++) playOut(startMatch(setup, nth % 2), [best], dice)
  return [0, 1].map((opener) => winChance(startMatch(setup, opener)).chance)
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0)
const styles = everyStyle({})

for (const rules of RULE_SETS) {
  printHead(
    `Chance of winning a game under the ${rules} rules, serving first / second`,
    'Style',
    ...styles.map(({ name }) => `v ${name}`),
  )
  const tallies = styles.map((style) => {
    const tally = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Tally
    const chances = styles.map((rival) => meet(rules, style, rival, tally))
    printRow(style.name, ...chances.map((both) => both.map(percent).join(' / ')))
    return { name: style.name, tally }
  })

  printHead(
    `Best stroke under the ${rules} rules, as a share of turns in ${GAMES} games against each style`,
    'Style',
    'Serve 5',
    'Serve 6 to 10',
    ...SHOTS.map((shot) => SHOT_NAMES[shot]),
    'Favourite, of returns',
  )
  for (const { name, tally } of tallies) {
    const returns = SHOTS.map((shot) => tally[shot])
    const shares = KINDS.map((kind) => tally[kind] / sum(Object.values(tally)))
    printRow(name, ...shares.map(percent), percent(Math.max(...returns) / sum(returns)))
  }
}
