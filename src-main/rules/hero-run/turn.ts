import type { PowerId } from '#shared/hero-run/content'
import type { Effect } from '#shared/hero-run/effects'
import { DIE_COLOURS } from '#shared/hero-run/types'
import type {
  ByColour,
  DieRoll,
  LoggedMove,
  PlayStep,
  RunCue,
  RunMove,
  Villain,
} from '#shared/hero-run/types'
import { must, ok, refuse, type Result } from '#shared/result'
import { moveDice, noRectangle, type Board } from './board'
import { byColour, countOf } from './colours'
import { RoundRules } from './effects/round-rules'
import type { Conditions } from './effects/sources'
import { fillFor } from './fill'
import { usePower } from './power'
import { SIDES } from './scoring'

/**
 * Linked, so that a move costs the same however many came before it. A `joined` move is undone and
 * redone along with the one before it.
 */
type Trail = { readonly board: Board; readonly joined: boolean; readonly rest: Trail } | null

/** One seat's round: what was dealt, where the dice lie now, and the way back. */
export interface Turn {
  readonly round: number
  readonly villain: Villain
  readonly conditions: Conditions
  readonly power: Effect<PowerId> | undefined
  /** In a boss's first attack: its second, and the dice that the hero will roll and hold for it. */
  readonly coming: {
    readonly conditions: Conditions
    readonly dice: ByColour
    readonly storage: ByColour
  } | null
  readonly dropped: readonly DieRoll[]
  readonly dealt: Board
  readonly board: Board
  readonly undo: Trail
  readonly redo: Trail
}

export type TurnMove = Exclude<
  LoggedMove,
  { end: true } | { reward: number } | { path: number } | { abandon: number }
>

export const rulesOf = ({ conditions }: Turn): RoundRules => new RoundRules(conditions)

/** The most dice of each colour that a second attack's rules can leave of the roll. */
export function mostRolled({ conditions, dice }: NonNullable<Turn['coming']>): ByColour {
  const rules = new RoundRules(conditions)
  return byColour((wanted) => {
    // A rule that takes the best dice spares the lowest.
    const roll = DIE_COLOURS.flatMap((colour) =>
      Array<DieRoll>(dice[colour]).fill({ colour, value: colour === wanted ? 1 : SIDES }),
    )
    return countOf(rules.rolled(roll), wanted)
  })
}

export const canReset = ({ board, dealt }: Turn): boolean =>
  board.powersUsed > 0 || board.throws > 0 || board.tray.length < dealt.tray.length

export function moveInTurn(
  turn: Turn,
  move: TurnMove,
): Result<{ readonly turn: Turn; readonly cue: RunCue }> {
  const { board, undo, redo } = turn
  if ('undo' in move) {
    if (!undo) return refuse('nothing-to-undo', 'There is nothing to undo in this round')
    const next = {
      ...turn,
      board: undo.board,
      undo: undo.rest,
      redo: { ...undo, board, rest: redo },
    }
    return ok({ turn: next, cue: { type: 'undone' } })
  }
  if ('redo' in move) {
    if (!redo) return refuse('nothing-to-undo', 'There is nothing to redo')
    const next = {
      ...turn,
      board: redo.board,
      undo: { ...redo, board, rest: undo },
      redo: redo.rest,
    }
    return ok({ turn: next, cue: { type: 'redone' } })
  }
  if ('reset' in move) {
    if (!canReset(turn)) return refuse('nothing-to-undo', 'The dice are as they were dealt')
    return ok({ turn: showing(turn, turn.dealt, false), cue: { type: 'reset' } })
  }
  const rules = rulesOf(turn)
  const moved =
    'power' in move ? usePower(rules, board, turn.power, move.power) : moveDice(rules, board, move)
  if (!moved.ok) return moved
  const joined = Boolean(move.joined && undo)
  return ok({ turn: showing(turn, moved.value.board, joined), cue: moved.value.cue })
}

/** The board that legal steps lead to, from the round as it was dealt. */
export const boardAfter = (turn: Turn, steps: readonly PlayStep[]): Board =>
  steps.reduce((before, step) => must(moveInTurn(before, step)).turn, {
    ...turn,
    board: turn.dealt,
  }).board

/** The lines of the log that a player's move comes to. */
export function spellOut(turn: Turn, move: RunMove): Result<readonly LoggedMove[]> {
  if ('shift' in move) {
    return ok([{ takeBack: move.shift }, { place: move.shift, on: move.to, joined: true }])
  }
  if ('fill' in move) {
    const on = move.fill
    if (!turn.board.rectangles[on]) return noRectangle(on)
    const dice = fillFor(rulesOf(turn), turn.board, on)
    if (!dice)
      return refuse('illegal-move', 'No dice of its own colour would newly meet that target')
    return ok(dice.map(({ id }, at) => ({ place: id, on, ...(at > 0 && { joined: true }) })))
  }
  const lines = [move]
  const trail = 'undo' in move ? turn.undo : 'redo' in move ? turn.redo?.rest : null
  for (let step = trail; step?.joined; step = step.rest) lines.push(move)
  return ok(lines)
}

function showing(turn: Turn, board: Board, joined: boolean): Turn {
  return { ...turn, board, undo: { board: turn.board, joined, rest: turn.undo }, redo: null }
}
