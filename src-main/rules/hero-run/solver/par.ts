import type { Par } from '#shared/hero-run/coach'
import type { RunSetup } from '#shared/hero-run/types'
import type { OnProgress } from '#shared/progress'
import { playOut } from '../simulated/play-out'
import { computerMoves } from './hint'

/** Only for the progress bar: nobody knows how long a run is until it ends. */
const LIKELY_ROUNDS = 25

/** What the computer scores with the first seat's hero. It meets each draw only as it comes. */
export function par(setup: RunSetup, seed: string, onProgress?: OnProgress): Par {
  const alone = { ...setup, players: setup.players.slice(0, 1), heroes: setup.heroes.slice(0, 1) }
  const run = playOut(alone, seed, computerMoves, ({ entry, state: { round, rules } }) => {
    const last = setup.roundCap ?? rules.road?.rounds ?? Infinity
    const likely = Math.min(last, Math.max(LIKELY_ROUNDS, round + 1))
    if ('reward' in entry) onProgress?.((round - 1) / likely)
  })
  onProgress?.(1)
  const { score, rounds, chart } = run.seats[0]!
  return { score, rounds, chart }
}
