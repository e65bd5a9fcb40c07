import type { Hint, Position } from '#shared/hero-run/coach'
import type { Die } from '#shared/hero-run/types'
import { layOut, moveDice, resultsOf } from '../board'
import type { Run } from '../run'
import { bestPlay } from './best-play'

/** The round in progress as it was dealt, when each die's id is its place in the list. */
export function positionOf({ table }: Run): Position & { readonly dice: readonly Die[] } {
  return { dice: table?.dealt.tray ?? [], rectangles: table?.rectangles ?? [] }
}

export const hintFor = (run: Run): Hint => hintAt(positionOf(run))

export function hintAt(position: Position): Hint {
  const advice = bestPlay(position)
  const board = advice.steps.reduce(
    (before, step) => {
      const moved = moveDice(before, position.rectangles, step)
      if (!moved.ok) throw new Error(moved.message)
      return moved.value.board
    },
    layOut(position.dice, position.rectangles),
  )
  return { ...advice, rectangles: resultsOf(board, position.rectangles) }
}
