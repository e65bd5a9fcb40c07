import type { Side, StrokeCue, TennisCue, TennisSetup } from '#shared/tennis/types'
import type { MatchStats, SideStats } from '#shared/tennis/view'
import { rollsOf } from './held/hands'
import { powerSpent } from './roll'
import { sideOf } from './score'

const isStroke = (cue: TennisCue) => cue.type === 'stroke'

export function statsOf(setup: TennisSetup, cues: readonly TennisCue[]): MatchStats {
  let rally = 0
  let longestRally = 0
  for (const { outcome } of cues.filter(isStroke)) {
    rally = outcome === 'in' ? rally + 1 : 0
    longestRally = Math.max(longestRally, rally)
  }
  return { sides: [sideStats(setup, cues, 0), sideStats(setup, cues, 1)], longestRally }
}

function sideStats(setup: TennisSetup, cues: readonly TennisCue[], side: Side): SideStats {
  const strokes = cues.filter(isStroke).filter(({ seat }) => sideOf(seat) === side)
  const serves = strokes.filter(({ stroke }) => 'serve' in stroke)
  const returns = strokes.filter(({ stroke }) => 'shot' in stroke)
  const rolls = setup.players.flatMap((_, seat) =>
    sideOf(seat) === side ? rollsOf(setup, cues, seat) : [],
  )
  const landed = (some: StrokeCue[]) => some.filter(({ outcome }) => outcome === 'in').length
  return {
    points: cues.filter((cue) => cue.type === 'point' && cue.side === side).length,
    serves: serves.length,
    servesIn: landed(serves),
    returns: returns.length,
    returnsIn: landed(returns),
    twenties: rolls.filter((roll) => roll === 20).length,
    racketsBroken: strokes.filter(({ outcome }) => outcome === 'broke').length,
    powerSpent: strokes.reduce((sum, { stroke }) => sum + powerSpent(stroke), 0),
    averageRoll: rolls.length > 0 ? rolls.reduce((sum, roll) => sum + roll) / rolls.length : null,
  }
}
