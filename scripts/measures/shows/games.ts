import { join } from 'node:path'
import { runnerImport } from 'vite'
import type { RunCue, RunView } from '#shared/hero-run/types'
import { must } from '#shared/result'
import type { RuleSet, TennisCue } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import { seededDice } from '../../../src-main/rules/dice'
import { HEROES } from '../../../src-main/rules/hero-run/heroes'
import type { RunStep } from '../../../src-main/rules/hero-run/run'
import { newSeed } from '../../../src-main/rules/hero-run/seeds'
import { playOut } from '../../../src-main/rules/hero-run/simulated/play-out'
import { sensible } from '../../../src-main/rules/hero-run/simulated/players'
import { computerMoves } from '../../../src-main/rules/hero-run/solver'
import { viewOf as runView } from '../../../src-main/rules/hero-run/view'
import { chooseStroke } from '../../../src-main/rules/tennis/computer'
import { apply, startMatch } from '../../../src-main/rules/tennis/match'
import { viewOf as courtView } from '../../../src-main/rules/tennis/view'
import type { Move, Rehearsals } from '../../../src-renderer/testing/types'
import { play } from '../hero/adventures'
import { setupOf } from '../tennis/play'

// Seeded games, as the moves that their screens would be given to play out.

export const PAGE_TESTING = join(import.meta.dirname, '../../../src-renderer/testing')

/** The screens' own scripts. Vite loads them, since they import pictures. */
export async function loadRehearsals(): Promise<Rehearsals> {
  const file = join(PAGE_TESTING, 'rehearse.ts')
  return (await runnerImport<{ rehearsals: Rehearsals }>(file)).module.rehearsals
}

export function tiebreak(rules: RuleSet, nth: number): Move<TennisView, TennisCue>[] {
  const dice = seededDice('pace', rules, nth)
  const cues: TennisCue[] = []
  const moves = []
  let match = startMatch(setupOf(rules, 'tiebreak'))
  let shown = courtView(match, cues)
  while (shown.turn) {
    const step = must(apply(match, chooseStroke(match, { level: 'regular' }, dice), dice))
    match = step.state
    cues.push(...step.cues)
    const next = courtView(match, cues)
    moves.push({ shown, next, cues: step.cues })
    shown = next
  }
  return moves
}

export type RunMoves = Move<RunView, RunCue>[]

function movesOf(steps: readonly RunStep[]): RunMoves {
  const views = steps.map(({ state }) => runView(state))
  return steps
    .slice(1)
    .map(({ cues }, nth) => ({ shown: views[nth]!, next: views[nth + 1]!, cues }))
}

export function classicRun(nth: number): RunMoves {
  const steps: RunStep[] = []
  const setup = { heroes: [HEROES[nth % HEROES.length]!], players: ['Ann'] }
  playOut(setup, newSeed(seededDice('pace', nth)), sensible, (step) => steps.push(step))
  return movesOf(steps)
}

export const adventures = (runs: number): RunMoves[] =>
  play(computerMoves, { name: 'pace', runs, rank: 1 }, movesOf)

export const has = (type: RunCue['type']) => (move: RunMoves[number]) =>
  move.cues.some((cue) => cue.type === type)
