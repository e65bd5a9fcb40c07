import type { Side, TennisSetup } from '#shared/tennis/types'
import type { Call } from '#shared/tennis/view'
import { inTiebreak, otherSide, serverOf, sideOf, winPoint, type Score } from './score'

const POINT_NAMES = ['0', '15', '30', '40']
const SIDES: readonly Side[] = [0, 1]

export function pointsShown(setup: TennisSetup, score: Score): [string, string] {
  const shown = (side: Side) => {
    const own = score.points[side]
    if (inTiebreak(setup, score)) return String(own)
    return POINT_NAMES[own] ?? (own > score.points[otherSide(side)] ? 'AD' : '40')
  }
  return [shown(0), shown(1)]
}

/** What the umpire would say before the next point. */
export function callOf(setup: TennisSetup, score: Score): Call | null {
  if (score.winner !== null) return null
  const sideThatCanWin = (prize: string) =>
    SIDES.find((side) => winPoint(setup, score, side).prize === prize)

  if (sideThatCanWin('match') !== undefined) return { text: 'Match point', stakes: 'match' }
  if (sideThatCanWin('set') !== undefined) return { text: 'Set point', stakes: 'set' }
  const leader = sideThatCanWin('game')
  if (leader === sideOf(serverOf(setup, score))) return { text: 'Game point', stakes: null }
  if (leader !== undefined) return { text: 'Break point', stakes: 'break' }
  if (inTiebreak(setup, score)) return { text: 'Tiebreak', stakes: null }
  return Math.min(...score.points) >= 3 ? { text: 'Deuce', stakes: null } : null
}
