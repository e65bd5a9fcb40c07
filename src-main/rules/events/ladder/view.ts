import type { LadderView, PositionLine } from '#shared/events/ladder'
import type { EntrantId } from '#shared/events/types'
import { targetsOf } from './challenges'
import { challengeOf, recordOf, type Ladder } from './ladder'

/** How many changes of position a brief view has. */
const LATEST_CHANGES = 100

export function ladderView(ladder: Ladder, at: number, brief = false): LadderView {
  const history = ladder.history.slice(brief ? -LATEST_CHANGES : 0)
  return {
    settings: ladder.settings,
    rungs: ladder.rungs.map((entrant, index) => ({
      rung: index + 1,
      entrant,
      away: ladder.away.includes(entrant),
      ...recordOf(ladder, entrant),
      challenge: challengeOf(ladder, entrant)?.number ?? null,
      targets: targetsOf(ladder, entrant, at),
    })),
    open: ladder.open,
    positions: positionsOverTime(history),
    morePositions: history.length < ladder.history.length,
    left: [...ladder.left.keys()].reverse(),
    endedAt: ladder.endedAt,
  }
}

/** A line for everyone who was a member, with a point wherever their rung changed. */
function positionsOverTime(history: Ladder['history']): PositionLine[] {
  const lines = new Map<EntrantId, PositionLine['points'][number][]>()
  let before: readonly EntrantId[] = []
  for (const { at, rungs } of history) {
    rungs.forEach((entrant, index) => {
      if (before[index] === entrant) return
      if (!lines.has(entrant)) lines.set(entrant, [])
      lines.get(entrant)!.push({ at, rung: index + 1 })
    })
    if (rungs.length < before.length) {
      lines.get(before.find((entrant) => !rungs.includes(entrant))!)!.push({ at, rung: null })
    }
    before = rungs
  }
  return [...lines].map(([entrant, points]) => ({ entrant, points }))
}
