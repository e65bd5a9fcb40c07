import type { TennisSetup } from '#shared/tennis/types'
import { layCourt, type Court } from './court'
import { numberKits } from './kits'
import type { Model } from './model'
import { scoreGraph, type ScoreNode } from './scores'
import { improve, startPoint } from './sweep'

const TOLERANCE = 1e-14

/** Without kits nothing but the score outlasts a point, so every format is exact. */
export function solveBasic(setup: TennisSetup): Model {
  const court = layCourt(setup, numberKits(setup, [0]))
  const wanted = solvePoint(court, 1)
  // With styles, the serving order that a lost game brings can be worth more than the game.
  const unwanted = solvePoint(court, -1)

  function chanceFrom({ next }: ScoreNode<{ chance: number }>, row: number): number {
    const lost = next[1]!.value.chance
    const stake = next[0]!.value.chance - lost
    return lost + Math.abs(stake) * (stake >= 0 ? wanted : unwanted)[row]!
  }

  const nodeAt = scoreGraph(setup, {
    start: (winner) => ({ chance: winner === null ? 0.5 : 1 - winner }),
    settle(nodes) {
      for (let change = 1; change > TOLERANCE;) {
        change = 0
        for (const node of nodes) {
          const chance = chanceFrom(node, court.serveRow(node.server, node.receiver))
          change = Math.max(change, Math.abs(chance - node.value.chance))
          node.value.chance = chance
        }
      }
    },
  })

  return {
    kits: court.kits,
    outlooks({ score }) {
      const node = nodeAt(score)
      return () => ({
        pointTo: (side) => node.next[side]!.value.chance,
        ballTo: (seat, pace) => chanceFrom(node, court.returnRow(seat, pace)),
      })
    },
  }
}

/** The table of a point that is worth `stake` to side 0 if won, and nothing if lost. */
function solvePoint(court: Court, stake: number): Float64Array {
  const point = startPoint(court, [Float64Array.of(stake), Float64Array.of(0)])
  const turns = [...court.rallies, ...court.receptions, ...court.serves]
  while (improve(point, turns) > TOLERANCE);
  return point.table
}
