import { LEVEL_NAMES, LEVELS, type Level } from '#shared/tennis/coach'
import type { TennisSetup } from '#shared/tennis/types'
import { seededDice } from '../../src-main/rules/dice'
import { chooseStroke } from '../../src-main/rules/tennis/computer'
import { startMatch } from '../../src-main/rules/tennis/match'
import { playOut, setupOf, type Player } from './tennis/play'
import { percent, printHead, printRow, sampleSize } from './tennis/report'

const SETS = sampleSize(20_000)
const GAMES = 5 * SETS

const FIXED: Record<string, Player> = {
  'Serve 5, always Straight': ({ ball }) => (ball ? { shot: 'straight' } : { serve: 5 }),
  'The same, with Calm': ({ ball, power }) =>
    ball ? { shot: 'straight', calm: power[ball.to]! > 0 } : { serve: 5 },
}

function computer(level: Level): Player {
  const whim = seededDice('whim', level)
  return (match) => chooseStroke(match, level, whim)
}

/** How often `player` wins, with the first serve alternating, and its 95% margin. */
function winRate(setup: TennisSetup, player: Player, rival: Player, matches: number): string {
  let wins = 0
  for (let nth = 0; nth < matches; nth++) {
    const side = nth % 2
    const players = side === 0 ? [player, rival] : [rival, player]
    if (playOut(startMatch(setup), players, seededDice('strength', nth)) === side) wins++
  }
  const rate = wins / matches
  return `${percent(rate)} ± ${(196 * Math.sqrt((rate * (1 - rate)) / matches)).toFixed(1)}`
}

printHead(`Sets won, of ${SETS} a cell`, 'Level', 'Against', 'Basic', 'Advanced')
for (const [below, level] of LEVELS.slice(1).entries()) {
  const rival = LEVELS[below]!
  const rates = [setupOf('basic', 'set'), setupOf('advanced', 'set')].map((setup) =>
    winRate(setup, computer(level), computer(rival), SETS),
  )
  printRow(LEVEL_NAMES[level], LEVEL_NAMES[rival], ...rates)
}

printHead(`Advanced games won by the top level, of ${GAMES} a row`, 'Against', 'Won')
for (const [name, rival] of Object.entries(FIXED)) {
  printRow(name, winRate(setupOf('advanced', 'game'), computer('champion'), rival, GAMES))
}
