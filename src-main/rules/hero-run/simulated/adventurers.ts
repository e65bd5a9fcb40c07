import type { PlayStep, RunMove } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { canPlace, moveDice } from '../board'
import type { Run } from '../state'
import { rulesOf, type Turn } from '../turn'
import { viewOf } from '../view'
import type { Player } from './play-out'

/** Never uses the bucket or a power, and takes the first path and the first offer. */
export const careless: Player = (run) => {
  if (run.phase === 'fork') return [{ path: 0 }]
  return run.phase === 'reward' ? [first(run)] : [...blocking(run.turn!), { end: true }]
}

/** The first thing on offer, in place of the oldest relic if there is no room. */
function first(run: Run): RunMove {
  const { offers, stop } = viewOf(run)
  const { replaces } = offers[0] ?? stop!.choices.find(({ move }) => move)!
  return replaces ? { reward: 0, replace: 0 } : { reward: 0 }
}

/** The widest gap gets the lowest die that closes it, or else the highest. */
function blocking(turn: Turn): PlayStep[] {
  const rules = rulesOf(turn)
  const steps: PlayStep[] = []
  for (let { board } = turn; ;) {
    const [move] = board.rectangles
      .flatMap((rectangle, on) => {
        const there = board.placed[on]!
        const shortWith = (dice: typeof there) =>
          rectangle.target - rules.block(rectangle, on, dice).sum
        const gap = shortWith(there)
        return board.tray
          .filter((die) => gap > 0 && canPlace(rules, board, die, on))
          .map((die) => ({ place: die.id, on, gap, left: shortWith([...there, die]) }))
      })
      .sort((a, b) => b.gap - a.gap || Math.max(0, a.left) - Math.max(0, b.left) || b.left - a.left)
    if (!move) return steps
    const step = { place: move.place, on: move.on }
    steps.push(step)
    board = must(moveDice(rules, board, step)).board
  }
}
