import type { Advice } from '#shared/tennis/coach'
import type { Stroke, TennisSetup } from '#shared/tennis/types'
import { Recent } from '../../recent'
import { toPlay, type Match } from '../match'
import { habitualAfter, type KnownHabits } from '../reply'
import { sideOf } from '../score'
import { keyOf } from '../solver/setup-key'
import { stakesGraph, type Stakes } from '../solver/stakes'
import { offeredStrokes } from '../strokes'
import { reachIn } from './reach'
import { searchFrom } from './search'
import { worthIn } from './worth'

function study(setup: TennisSetup) {
  const worth = worthIn(setup)
  const shareOf = (server: number) => 0.5 + (sideOf(server) === 0 ? worth.serve : -worth.serve)
  return { worth, reach: reachIn(setup), nodeAt: stakesGraph(setup, shareOf) }
}

const studies = new Recent<string, ReturnType<typeof study>>(4)

/** No estimate reaches 0 or 1, so either means that the dice on the table settle the match. */
export const isCertain = (chance: number) => chance === 0 || chance === 1

/** An edge moves a chance less and less as it nears 0 or 1. It is cheap: the search asks often. */
function withEdge({ chance, soon }: Stakes, edge: number): number {
  const move = soon * edge
  if (move === 0) return chance
  const room = move > 0 ? 1 - chance : chance
  return chance + (move * room) / Math.sqrt(room * room + move * move)
}

/** Strokes of a match with held dice, best first: those on offer, unless others are given. */
export function adviseHeld(
  match: Match,
  strokes: readonly Stroke[] = offeredStrokes(match),
  habits: KnownHabits = [],
): Advice {
  const { reach, worth, nodeAt } = studies.obtain(keyOf(match.setup), () => study(match.setup))
  const { next } = nodeAt(match.score)
  const chanceAfter = searchFrom(match, reach, worth, (winner, edge) =>
    withEdge(next[winner]!.value, edge),
  )
  const own = (chance: number) => (sideOf(toPlay(match)!) === 0 ? chance : 1 - chance)
  const moves = strokes.map((move) => ({
    move,
    win: own(chanceAfter(move, habitualAfter(match, move, habits))),
  }))
  return {
    exact: moves.every(({ win }) => isCertain(win)),
    moves: moves.sort((a, b) => b.win - a.win),
  }
}
