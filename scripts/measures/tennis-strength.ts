import { LEVEL_NAMES, LEVELS } from '#shared/tennis/coach'
import { computer, winRate } from './tennis/contest'
import { setupOf, type Player } from './tennis/play'
import { printHead, printRow, sampleSize } from './tennis/report'

const SETS = sampleSize(20_000)
const GAMES = 5 * SETS

const FIXED: Record<string, Player> = {
  'Serve 5, always Straight': ({ ball }) => (ball ? { shot: 'straight' } : { serve: 5 }),
  'The same, with Calm': ({ ball, power }) =>
    ball ? { shot: 'straight', calm: power[ball.to]! > 0 } : { serve: 5 },
}

printHead(`Sets won, of ${SETS} a cell`, 'Level', 'Against', 'Basic', 'Advanced')
for (const [below, level] of LEVELS.slice(1).entries()) {
  const rival = LEVELS[below]!
  const rates = [setupOf('basic', 'set'), setupOf('advanced', 'set')].map((setup) =>
    winRate({ setup, matches: SETS }, computer(level), computer(rival)),
  )
  printRow(LEVEL_NAMES[level], LEVEL_NAMES[rival], ...rates)
}

printHead(`Advanced games won by the top level, of ${GAMES} a row`, 'Against', 'Won')
for (const [name, rival] of Object.entries(FIXED)) {
  printRow(
    name,
    winRate({ setup: setupOf('advanced', 'game'), matches: GAMES }, computer('champion'), rival),
  )
}
