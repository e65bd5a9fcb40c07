import type { Face, Rectangle, RunEvent, RunMove, Villain } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { moveDice, type Board, type BoardMove } from './board'

/** Linked, so that a move costs the same however many came before it. */
type Trail = { readonly board: Board; readonly rest: Trail } | null

/** One seat's round: what was dealt, where the dice lie now, and the way back. */
export interface Table {
  readonly round: number
  readonly villain: Villain
  readonly rectangles: readonly Rectangle[]
  readonly dropped: readonly Face[]
  readonly dealt: Board
  readonly board: Board
  readonly undo: Trail
  readonly redo: Trail
}

export type TableMove =
  BoardMove | Extract<RunMove, { undo: true } | { redo: true } | { reset: true }>

/** Placing and throwing both shrink the tray, so a full one is the tray that was dealt. */
export const canReset = ({ board, dealt }: Table): boolean => board.tray.length < dealt.tray.length

export function moveOnTable(
  table: Table,
  move: TableMove,
): Result<{ readonly table: Table; readonly event: RunEvent }> {
  const { board, undo, redo } = table
  if ('undo' in move) {
    if (!undo) return refuse('nothing-to-undo', 'There is nothing to undo in this round')
    const next = { ...table, board: undo.board, undo: undo.rest, redo: { board, rest: redo } }
    return ok({ table: next, event: { type: 'undone' } })
  }
  if ('redo' in move) {
    if (!redo) return refuse('nothing-to-undo', 'There is nothing to redo')
    const next = { ...table, board: redo.board, undo: { board, rest: undo }, redo: redo.rest }
    return ok({ table: next, event: { type: 'redone' } })
  }
  if ('reset' in move) {
    if (!canReset(table)) return refuse('nothing-to-undo', 'The dice are as they were dealt')
    return ok({ table: showing(table, table.dealt), event: { type: 'reset' } })
  }
  const moved = moveDice(board, table.rectangles, move)
  if (!moved.ok) return moved
  return ok({ table: showing(table, moved.value.board), event: moved.value.event })
}

function showing(table: Table, board: Board): Table {
  return { ...table, board, undo: { board: table.board, rest: table.undo }, redo: null }
}
