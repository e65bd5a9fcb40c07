import type { PlayStep, Reward, RunMove } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { canPlace, moveDice } from '../board'
import { offerOf } from '../rewards'
import { computerMoves } from '../solver'
import { seatToMove, type Run } from '../state'
import { rulesOf, type Turn } from '../turn'
import type { Player } from './play-out'

// The yardsticks for Adventure's balance.

/** Never uses the bucket or a power, and takes the first path and the first offer. */
export const careless: Player = (run) => {
  if (run.phase === 'fork') return [{ path: 0 }]
  return run.phase === 'reward' ? [take(run, 0)] : [...blocking(run.turn!), { end: true }]
}

export interface Habit {
  /** In which rounds it meets the fierce villain. */
  readonly fierceUntil: number
  readonly prefers: readonly Reward['kind'][]
}

/** Places dice as the computer does, but chooses paths and prizes by habit. */
export const habitual =
  ({ fierceUntil, prefers }: Habit): Player =>
  (run) => {
    if (run.phase === 'fork') return [{ path: Number(run.round <= fierceUntil) }]
    if (run.phase !== 'reward') return computerMoves(run)
    // It would sooner have anything than swap one relic for another.
    const places = run.offers.map((reward) =>
      offerOf(seatToMove(run), reward).replaces ? prefers.length : prefers.indexOf(reward.kind),
    )
    return [take(run, places.indexOf(Math.min(...places)))]
  }

const take = (run: Run, reward: number): RunMove =>
  offerOf(seatToMove(run), run.offers[reward]!).replaces ? { reward, replace: 0 } : { reward }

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
