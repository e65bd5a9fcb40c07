import type { Level } from '#shared/tennis/coach'
import type { TennisSetup } from '#shared/tennis/types'
import { seededDice } from '../../../src-main/rules/dice'
import { chooseStroke } from '../../../src-main/rules/tennis/computer'
import { startMatch } from '../../../src-main/rules/tennis/match'
import { dealt, playOut, type Player } from './play'
import { percent } from './report'

export function computer(level: Level): Player {
  const ownDice = seededDice('whim', level)
  return (match) => chooseStroke(match, { level }, ownDice)
}

interface Contest {
  readonly setup: TennisSetup
  readonly held?: boolean
  readonly matches: number
}

/** How often `player` wins, with the first serve alternating, and its 95% margin. */
export function winRate({ setup, held, matches }: Contest, player: Player, rival: Player): string {
  let wins = 0
  for (let nth = 0; nth < matches; nth++) {
    const dice = seededDice('strength', nth)
    const side = nth % 2
    const seated = { ...setup, styles: side === 0 ? setup.styles : setup.styles?.toReversed() }
    const opening = startMatch(held ? dealt(seated, dice) : seated)
    if (playOut(opening, side === 0 ? [player, rival] : [rival, player], dice) === side) wins++
  }
  const rate = wins / matches
  return `${percent(rate)} ± ${(196 * Math.sqrt((rate * (1 - rate)) / matches)).toFixed(1)}`
}
