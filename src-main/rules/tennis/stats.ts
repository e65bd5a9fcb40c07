import type { Side, StrokeEvent, TennisEvent } from '#shared/tennis/types'
import type { MatchStats, SideStats } from '#shared/tennis/view'
import { powerSpent } from './roll'
import { sideOf } from './score'

const isStroke = (event: TennisEvent) => event.type === 'stroke'

export function statsOf(events: readonly TennisEvent[]): MatchStats {
  let rally = 0
  let longestRally = 0
  for (const { outcome } of events.filter(isStroke)) {
    rally = outcome === 'in' ? rally + 1 : 0
    longestRally = Math.max(longestRally, rally)
  }
  return { sides: [sideStats(events, 0), sideStats(events, 1)], longestRally }
}

function sideStats(events: readonly TennisEvent[], side: Side): SideStats {
  const strokes = events.filter(isStroke).filter(({ seat }) => sideOf(seat) === side)
  const serves = strokes.filter(({ stroke }) => 'serve' in stroke)
  const returns = strokes.filter(({ stroke }) => 'shot' in stroke)
  const landed = (some: StrokeEvent[]) => some.filter(({ outcome }) => outcome === 'in').length
  return {
    points: events.filter((event) => event.type === 'point' && event.side === side).length,
    serves: serves.length,
    servesIn: landed(serves),
    returns: returns.length,
    returnsIn: landed(returns),
    twenties: strokes.filter(({ roll }) => roll === 20).length,
    racketsBroken: strokes.filter(({ outcome }) => outcome === 'broke').length,
    powerSpent: strokes.reduce((sum, { stroke }) => sum + powerSpent(stroke), 0),
    averageRoll:
      strokes.length > 0 ? strokes.reduce((sum, { roll }) => sum + roll, 0) / strokes.length : null,
  }
}
