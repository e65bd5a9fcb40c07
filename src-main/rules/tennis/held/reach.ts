import type { Seat, TennisSetup } from '#shared/tennis/types'
import { difficultyOf } from '../roll'
import { D20 } from '../rule-sets'
import { hardestReached, plainStrokes } from '../strokes'

/** By die, from 1, the difficulty of the hardest shot that it reaches, or 0 if it reaches none. */
export type Reach = (seat: Seat, pace: number, calm: boolean) => Uint8Array

/** The shots on offer against each ball, as tables that are filled when first asked for. */
export function reachIn(setup: TennisSetup): Reach {
  const shots = plainStrokes(setup, false)
  const tables: Uint8Array[] = []
  const fill = (seat: Seat, pace: number, calm: boolean) =>
    Uint8Array.from([0, ...D20], (roll) => {
      const shot = hardestReached(setup, seat, shots, { pace, roll, calm })
      return shot ? difficultyOf(setup, shot) : 0
    })
  return (seat, pace, calm) =>
    (tables[(pace * setup.players.length + seat) * 2 + Number(calm)] ??= fill(seat, pace, calm))
}
