import type { LadderView, PositionLine } from '#shared/events/ladder'
import { isOverdue, targetsOf } from './challenges'
import { challengeOf, champion, involves, type Ladder } from './ladder'

export function ladderView(ladder: Ladder, at: number): LadderView {
  const rungs = ladder.rungs.map((entrant, index) => {
    const theirs = ladder.decided.filter((challenge) => involves(challenge, entrant))
    const won = theirs.filter(({ result }) => result.winner === entrant).length
    return {
      rung: index + 1,
      entrant,
      away: ladder.away.includes(entrant),
      won,
      lost: theirs.length - won,
      challenge: challengeOf(ladder, entrant)?.number ?? null,
      targets: targetsOf(ladder, entrant, at),
    }
  })
  return {
    settings: ladder.settings,
    rungs,
    open: ladder.open.map((challenge) => ({ ...challenge, overdue: isOverdue(challenge, at) })),
    decided: ladder.decided.toReversed(),
    positions: positionsOverTime(ladder),
    endedAt: ladder.endedAt,
    champion: champion(ladder),
  }
}

/** A line for everyone who has ever been a member, with a point wherever their rung changed. */
function positionsOverTime({ history }: Ladder): PositionLine[] {
  const everyone = new Set(history.flatMap(({ rungs }) => rungs))
  return [...everyone].map((entrant) => {
    const points: { at: number; rung: number | null }[] = []
    for (const { at, rungs } of history) {
      const rung = rungs.indexOf(entrant) + 1 || null
      if (rung !== (points.at(-1)?.rung ?? null)) points.push({ at, rung })
    }
    return { entrant, points }
  })
}
