import type { Hint } from '#shared/hero-run/coach'
import type { RunMove } from '#shared/hero-run/types'
import { endingOf } from '../board'
import type { Run, RuleSet } from '../state'
import { boardAfter, canReset, rulesOf, type Turn } from '../turn'

export const hintFor = ({ rules, turn }: Run): Hint => hintAt(rules, turn!)

export function hintAt(rules: RuleSet, turn: Turn): Hint {
  const advice = rules.bestPlay(turn)
  const { rectangles, result } = endingOf(rulesOf(turn), boardAfter(turn, advice.steps))
  return { ...advice, rectangles, ...(turn.coming && { keeps: result.kept }) }
}

/** The rest of the computer's turn: its path, its dice and the end of the round, or its reward. */
export function computerMoves(run: Run): RunMove[] {
  if (run.phase === 'fork' || run.phase === 'reward') return run.rules.computerMoves(run)
  if (run.phase !== 'placing') return []
  const reset: RunMove[] = canReset(run.turn!) ? [{ reset: true }] : []
  return [...reset, ...run.rules.computerMoves(run), { end: true }]
}
