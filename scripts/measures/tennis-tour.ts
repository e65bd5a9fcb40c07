import { must } from '#shared/result'
import { LEVELS } from '#shared/tennis/coach'
import type { RivalId } from '#shared/tennis/tour'
import { seededDice } from '../../src-main/rules/dice'
import { chooseStroke } from '../../src-main/rules/tennis/computer'
import { startMatch } from '../../src-main/rules/tennis/match'
import { STYLE_CARDS, styleFor } from '../../src-main/rules/tennis/styles'
import { RIVALS, TOUR } from '../../src-main/rules/tennis/tour/rivals'
import { dealt, playOut, setupOf, type Player } from './tennis/play'
import { percent, printHead, printRow, sampleSize } from './tennis/report'
import { COUNTERS, tourist } from './tennis/tourists'

const MATCHES = sampleSize(400)
const EVERY_STYLE = STYLE_CARDS.map(({ id }) => id)

/** The share of singles matches that `player` wins, with its 95% margin. */
function against(id: RivalId, held: boolean, player: Player, styles = EVERY_STYLE): string {
  const rival = RIVALS[id]
  const ownDice = seededDice('whim', id)
  const computer: Player = (match) => chooseStroke(match, rival, ownDice)
  // A rival who never asks the coach is many times quicker to play.
  const matches = LEVELS.indexOf(rival.level) < LEVELS.indexOf('pro') ? 4 * MATCHES : MATCHES
  let wins = 0
  for (let nth = 0; nth < matches; nth++) {
    // One style after another, so that the coach solves each pairing once.
    const style = styles[Math.floor((nth * styles.length) / matches)]!
    const dice = seededDice('tour', nth)
    const setup = {
      ...setupOf('advanced', 'tiebreak'),
      styles: [style, rival.style].map((each) => must(styleFor(each, { held }))),
    }
    const opening = startMatch(held ? dealt(setup, dice) : setup, nth % 2)
    if (playOut(opening, [player, computer], dice) === 0) wins++
  }
  const rate = wins / matches
  return `${percent(rate)} ± ${(196 * Math.sqrt((rate * (1 - rate)) / matches)).toFixed(1)}`
}

printHead(
  `Tiebreaks won by a sound player, of ${MATCHES} a cell, or ${4 * MATCHES} against a rival below Club Pro`,
  'Rival',
  'Original rules',
  'Using the habit',
  'Held dice',
  'Using the habit',
)
const named = process.argv.slice(3)
for (const id of TOUR.filter((id) => named.length === 0 || named.includes(id))) {
  const counter = COUNTERS[id]
  const styles = counter?.style ? [counter.style] : undefined
  const cells = [false, true].flatMap((held) => [
    against(id, held, tourist()),
    counter ? against(id, held, tourist(counter.wish), styles) : '',
  ])
  printRow(RIVALS[id].name, ...cells)
}
